import Foundation
import Testing

/// The real executable in a pseudo-terminal.
struct TerminalTests {
    let satchel: Executable

    init() throws { satchel = try Executable() }

    @Test(arguments: ["q", "\u{3}"])
    func quittingRestoresTheTerminal(key: String) async throws {
        let terminal = try await PseudoTerminal(satchel)
        terminal.type(key)
        #expect(try await terminal.status() == 0)
        #expect(terminal.isRestored)
    }

    @Test(arguments: [SIGTERM, SIGHUP, SIGILL])
    func aSignalRestoresTheTerminal(signal: Int32) async throws {
        let terminal = try await PseudoTerminal(satchel)
        terminal.child.send(signal)
        #expect(try await terminal.status() == 128 + signal)
        #expect(terminal.isRestored)
    }

    @Test func endsWhenItsWindowCloses() async throws {
        let terminal = try await PseudoTerminal(satchel)
        terminal.hangUp()
        #expect(try await terminal.child.status() == 128 + SIGHUP)
    }

    @Test func suspendsAndComesBack() async throws {
        let terminal = try PseudoTerminal(
            ["bash", "--norc", "--noediting", "-i"],
            environment: satchel.environment
        )
        terminal.type("'\(Executable.path)'\n")
        try await terminal.waitFor("Satchel")
        terminal.type("\u{1A}")
        try await terminal.waitFor("Stopped")
        #expect(terminal.isRestored)
        terminal.type("fg; exit\n")
        try await waitUntil("it takes the terminal again") { !terminal.isRestored }
        terminal.type("q")
        #expect(try await terminal.status() == 0)
    }

    @Test func survivesAnySizeAndTakesAPasteAsText() async throws {
        let terminal = try await PseudoTerminal(satchel)
        terminal.type("\u{1B}[200~q\nq\u{1B}[201~b\u{15}\u{1B}[200~quiet\nplace\u{1B}[201~")
        for (width, height) in [(1, 1), (20, 5), (300, 100), (80, 24)] as [(UInt16, UInt16)] {
            terminal.resize(width: width, height: height)
        }
        try await terminal.waitFor("Folder  quiet place")
    }

    @Test func honoursNoColor() async throws {
        #expect(try await PseudoTerminal(satchel).output.contains(";36m"))
        #expect(
            try await !PseudoTerminal(satchel, adding: ["NO_COLOR": "1"]).output.contains(";36m")
        )
    }

    @Test(.needs("stopwatch")) func seesAnotherProcessAndSavesAKeyTypedJustBeforeQuitting()
        async throws
    {
        let terminal = try await PseudoTerminal(satchel, "stopwatch")
        try await terminal.waitFor("ready")
        try await satchel.succeed("stopwatch", "start")
        try await terminal.waitFor("running")
        terminal.type("l\u{3}")
        #expect(try await terminal.status() == 0)
        #expect(try await satchel.succeed("stopwatch", "status", "--json").contains(#""number":1"#))
    }

    @Test(.needs("stopwatch")) func aCountdownRingsOnWhateverScreenIsOpen() async throws {
        let terminal = try await PseudoTerminal(satchel)
        try await terminal.waitFor("Ready")
        try await satchel.succeed("stopwatch", "countdown", "1", "--name", "tea")
        try await terminal.waitFor("The countdown 'tea' is done.")
        #expect(terminal.output.contains("\u{7}"))
    }

    @Test(.needs("stopwatch")) func plainModeReadsByLineAndWritesNoEscapeCode() async throws {
        let outcome = try await satchel.run("stopwatch", input: "c\n25m\ntea\nspace\n")
        #expect(outcome.status == 0 && !outcome.output.contains("\u{1B}"))
        #expect(outcome.output.contains("paused, countdown of 25:00"))
    }

    @Test func exitStatusesTellUsageFromFailure() async throws {
        #expect(try await satchel.run("backup").status == 2)
        let failure = try await satchel.run("backup", satchel.folder.path("copy"), "--json")
        #expect(
            failure.status == 1 && failure.output.isEmpty
                && failure.errors.contains("holds no data")
        )
    }

    @Test func aClosedPipeEndsItQuietly() async throws {
        let outcome = try await satchel.run(
            "--help",
            under: ["bash", "-c", #"exec 1> >(true); wait $!; exec "$@""#, "-"]
        )
        #expect(outcome == .init(status: 0, output: "", errors: ""))
    }
}
