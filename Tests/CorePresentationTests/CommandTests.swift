import CorePresentation
import Testing

struct CommandTests {
    let command = Command(
        "pay",
        "Pay.",
        Argument("AMOUNT", "How much.", .text),
        Argument(each: "WORDS", "What for.", .text, isRequired: false),
        Option("times", "N", "How often.", .number(1...9), default: 1),
        Flag("dry-run", "Pretend.")
    ) { amount, words, times, isDry in
        Report("\(amount) \(words) \(times) \(isDry)", json: [:])
    }

    func run(_ words: [String]) async throws -> String {
        try await command.run(words, console: Console(progress: { _ in }, secret: { _ in "" })).text
    }

    @Test(arguments: [
        (["-12.50"], "-12.50 [] 1 false"),
        (["--times=3", "-", "a", "--dry-run", "b"], #"- ["a", "b"] 3 true"#),
        (["--times", "2", "--", "--dry-run", "-x"], #"--dry-run ["-x"] 2 false"#),
    ])
    func readsWhatWasDeclared(words: [String], expected: String) async throws {
        #expect(try await run(words) == expected)
    }

    @Test(arguments: [
        ([], "AMOUNT is missing"), (["1", "--tmes", "2"], "Did you mean --times?"),
        (["1", "--times"], "needs a value"),
        (["1", "--times", "--dry-run"], "needs a value"), (["1", "--times=10"], "from 1 to 9"),
        (["1", "--dry-run=no"], "takes no value"),
        (["1", "--times=1", "--times=2"], "given twice"),
    ])
    func namesWhatIsWrong(words: [String], message: String) async {
        #expect(
            await #expect(throws: UsageError.self) { try await run(words) }?.message.contains(
                message
            ) == true
        )
    }
}
