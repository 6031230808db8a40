import CorePresentation
import TestSupport
import Testing

@testable import App

struct CommandLineTests {
    let tree = CommandTree(container: .sample())

    func printed(_ words: String...) throws -> String? {
        guard case .print(let text) = try Invocation(words, in: tree) else { return nil }
        return text
    }

    @Test func helpIsThereAtEveryLevel() throws {
        let pages = [
            try printed("--help"), try printed("herb-garden", "-h"),
            try printed("help", "herb-garden", "seed", "add"),
        ]
        try expectGolden(pages.compactMap(\.self).joined(separator: "\n\n----\n\n"), named: "help")
        #expect(try printed("herb-garden", "seed", "--help")?.contains("seed list") == true)
    }

    @Test(arguments: [
        (["celar"], "Did you mean `satchel cellar`?"),
        (["--verison"], "Did you mean `satchel --version`?"),
        (["herb-garden", "seed", "lsit"], "Did you mean `satchel herb-garden seed list`?"),
        (["herb-garden", "seed"], "Choose from: add, list."),
        (["herb-garden", "--json"], "needs a command"),
    ])
    func aMistakeGetsTheNearestRightThing(words: [String], remedy: String) {
        #expect(
            #expect(throws: UsageError.self) { try Invocation(words, in: tree) }?.message.contains(
                remedy
            ) == true
        )
    }

    @Test func commonOptionsCountOnlyBeforeTwoDashes() throws {
        let invocation = try Invocation(
            ["--json", "herb-garden", "seed", "add", "--", "--help"],
            in: tree
        )
        guard case .run(_, _, let arguments, let asJSON) = invocation else {
            throw UsageError("It does not run.")
        }
        #expect(arguments == ["--", "--help"] && asJSON)
    }

    @Test func completesWordsOptionsAndChoices() throws {
        #expect(try printed("--complete", "c") == "cellar\ncompletions")
        #expect(try printed("--complete", "herb-garden", "seed", "") == "add\nlist")
        #expect(try printed("--complete", "herb-garden", "seed", "add", "--b") == "--bed")
        #expect(
            try printed("--complete", "herb-garden", "seed", "add", "--bed", "") == "north\nsouth"
        )
        #expect(
            try printed("--complete", "--json", "herb-garden", "seed", "add", "--bed=s")
                == "--bed=south"
        )
    }

    @Test func findsTheDataFolder() {
        #expect(AppContainer.sample(["SATCHEL_HOME": "/a", "XDG_DATA_HOME": "/b"]).folder == "/a")
        #expect(
            AppContainer.sample(["SATCHEL_HOME": "", "XDG_DATA_HOME": "/b"]).folder == "/b/satchel"
        )
        #expect(
            AppContainer.sample(["XDG_DATA_HOME": "relative", "HOME": "/c"]).folder
                == "/c/.local/share/satchel"
        )
    }

    @Test func everyExampleNamesItsCommandAndOnlyItsOptions() {
        let tree = CommandTree(
            container: AppContainer(
                types: featureList,
                environment: [:],
                time: ManualClock(),
                http: FakeTransport()
            )
        )
        for command in ([tree.root] + tree.container.modules.map(tree.branch)).flatMap(\.commands) {
            for words in command.examples.map({ $0.split(separator: " ").map(String.init) }) {
                let known = command.syntax.compactMap(\.option) + Invocation.commonOptions + ["--"]
                #expect(words.starts(with: command.words))
                #expect(
                    words.filter { $0.hasPrefix("--") }.allSatisfy {
                        known.contains(String($0.prefix { $0 != "=" }))
                    }
                )
            }
        }
    }
}
