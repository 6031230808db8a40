import CorePresentation
import Testing

struct CommandTests {
    struct Case {
        let typed: String
        let expected: String
    }

    let command = Command(
        "pay",
        "Pay.",
        Argument("AMOUNT", "How much.", .text),
        Argument(each: "WORDS", "What for.", .text.completing { ["rent"] }, isRequired: false),
        Option("times", "N", "How often.", .number(1...9), default: 1),
        Flag("dry-run", "Pretend.")
    ) { amount, words, times, isDryRun in
        Report("\(amount) \(words) \(times) \(isDryRun)", json: [:])
    }

    func run(_ typed: String) async throws -> String {
        let words = typed.split(separator: " ").map(String.init)
        let console = Console(progress: { _ in }, secret: { _ in "" })
        return try await command.run(words, console: console).text
    }

    @Test(arguments: [
        Case(typed: "-12.50", expected: "-12.50 [] 1 false"),
        Case(typed: "--times=3 - a --dry-run b", expected: #"- ["a", "b"] 3 true"#),
        Case(typed: "--times 2 -- --dry-run -x", expected: #"--dry-run ["-x"] 2 false"#),
    ])
    func readsWhatWasDeclared(example: Case) async throws {
        #expect(try await run(example.typed) == example.expected)
    }

    @Test func anOptionCanBeGivenSeveralTimes() async throws {
        let paint = Command("paint", "Paint.", Option(each: "in", "COLOUR", "Which.", .text)) {
            Report("\($0)", json: [:])
        }
        let console = Console(progress: { _ in }, secret: { _ in "" })

        let report = try await paint.run(["--in", "red", "--in=blue"], console: console)

        #expect(report.text == #"["red", "blue"]"#)
    }

    @Test(arguments: [
        Case(typed: "", expected: "AMOUNT is missing"),
        Case(typed: "1 --tmes 2", expected: "Did you mean --times?"),
        Case(typed: "1 --times", expected: "needs a value"),
        Case(typed: "1 --times --dry-run", expected: "needs a value"),
        Case(typed: "1 --times=10", expected: "from 1 to 9"),
        Case(typed: "1 --dry-run=no", expected: "takes no value"),
        Case(typed: "1 --times=1 --times=2", expected: "given twice"),
    ])
    func namesWhatIsWrong(example: Case) async {
        let error = await #expect(throws: UsageError.self) { try await run(example.typed) }

        #expect(error?.message.contains(example.expected) == true)
    }

    @Test func offersTheUsersOwnNames() async throws {
        #expect(try await command.syntax[1].completions() == ["rent"])
    }
}
