import Foundation
import Testing

/// The shells, with a feature that writes and that ticks.
@Suite(.needs("stopwatch"))
struct StopwatchTerminalTests {
    private let app: Executable

    init() throws {
        app = try Executable()
    }

    @Test func seesAnotherProcessAndSavesAKeyTypedJustBeforeQuitting() async throws {
        let terminal = try await PseudoTerminal(app, "stopwatch")
        try await terminal.waitFor("ready")
        try await app.succeed("stopwatch", "start")
        try await terminal.waitFor("running")

        terminal.type("l\u{3}")

        #expect(try await terminal.status() == 0)
        #expect(try await app.succeed("stopwatch", "status", "--json").contains(#""number":1"#))
    }

    @Test func aCountdownRingsOnWhateverScreenIsOpen() async throws {
        let terminal = try await PseudoTerminal(app)
        try await terminal.waitFor("Ready")

        try await app.succeed("stopwatch", "countdown", "1", "--name", "tea")

        try await terminal.waitFor("The countdown 'tea' is done.")
        #expect(terminal.output.contains("\u{7}"))
    }

    @Test func plainModeReadsByLineAndWritesNoEscapeCode() async throws {
        let outcome = try await app.run("stopwatch", input: "c\n25m\ntea\nspace\n")

        #expect(outcome.status == 0)
        #expect(!outcome.output.contains("\u{1B}"))
        #expect(outcome.output.contains("paused, countdown of 25:00"))
    }
}
