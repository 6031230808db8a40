import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import App

struct CommandLineTests {
    struct Mistake: Sendable {
        let words: [String]
        let remedy: String
    }

    static let mistakes = [
        Mistake(words: ["celar"], remedy: "Did you mean `\(AppName.command) cellar`?"),
        Mistake(words: ["--verison"], remedy: "Did you mean `\(AppName.command) --version`?"),
        Mistake(
            words: ["herb-garden", "seed", "lsit"],
            remedy: "Did you mean `\(AppName.command) herb-garden seed list`?"
        ),
        Mistake(words: ["herb-garden", "seed"], remedy: "Choose from: add, list."),
        Mistake(words: ["herb-garden", "--json"], remedy: "needs a command"),
    ]

    private let parser = InvocationParser(tree: CommandTree(container: .sample()))

    private func words(in line: String) -> [String] {
        line.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    }

    private func printed(by line: String) throws -> String {
        guard case .print(let text) = try parser.parse(words(in: line)) else {
            throw UsageError("It prints nothing.")
        }
        return text
    }

    @Test func helpIsThereAtEveryLevel() throws {
        let pages = [
            try printed(by: "--help"),
            try printed(by: "herb-garden -h"),
            try printed(by: "help herb-garden seed add"),
        ]

        try expectGolden(pages.joined(separator: "\n\n----\n\n"), named: "help")
        #expect(try printed(by: "herb-garden seed --help").contains("seed list"))
    }

    @Test(arguments: mistakes)
    func aMistakeGetsTheNearestRightThing(mistake: Mistake) throws {
        let error = try #require(throws: UsageError.self) { try parser.parse(mistake.words) }

        #expect(error.message.contains(mistake.remedy))
    }

    @Test func commonOptionsCountOnlyBeforeTwoDashes() throws {
        let invocation = try parser.parse(words(in: "--json herb-garden seed add -- --help"))

        guard case .run(let call) = invocation else { throw UsageError("It does not run.") }
        #expect(call.arguments == ["--", "--help"])
        #expect(call.wantsJSON)
    }

    @Test func everyExampleNamesItsCommandAndOnlyItsOptions() {
        let tree = CommandTree(container: .sample(of: featureList))
        let branches = [tree.root] + tree.container.modules.map(tree.branch)

        for command in branches.flatMap(\.commands) {
            let knownOptions = command.syntax.compactMap(\.option) + CommonOption.names + ["--"]
            for example in command.examples.map(words) {
                #expect(example.starts(with: command.words))
                for option in example where option.hasPrefix("--") {
                    let name = String(option.prefix { $0 != "=" })
                    #expect(knownOptions.contains(name))
                }
            }
        }
    }
}
