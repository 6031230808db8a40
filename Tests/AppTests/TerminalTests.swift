import CoreDomain
import Foundation
import TestSupport
import Testing

/// The real executable in a pseudo-terminal.
struct TerminalTests {
    private let app: Executable

    init() throws {
        app = try Executable()
    }

    @Test(arguments: ["q", "\u{3}"])
    func quittingRestoresTheTerminal(key: String) async throws {
        let terminal = try await PseudoTerminal(app)

        terminal.type(key)

        #expect(try await terminal.status() == 0)
        #expect(terminal.isRestored)
    }

    @Test(arguments: ProcessSignal.endings)
    func aSignalRestoresTheTerminal(signal: ProcessSignal) async throws {
        let terminal = try await PseudoTerminal(app)

        terminal.process.send(signal)

        #expect(try await terminal.status() == signal.exitStatus)
        #expect(terminal.isRestored)
    }

    @Test func endsWhenItsWindowCloses() async throws {
        let terminal = try await PseudoTerminal(app)

        terminal.device.hangUp()

        #expect(try await terminal.process.status() == ProcessSignal.hangUp.exitStatus)
    }

    @Test func suspendsAndComesBack() async throws {
        let bash = ["bash", "--norc", "--noediting", "-i"]
        let terminal = try PseudoTerminal(bash, environment: app.environment)
        terminal.type("'\(Executable.path)'\n")
        try await terminal.waitFor("q quit")

        terminal.type("\u{1A}")
        try await terminal.waitFor("Stopped")
        #expect(terminal.isRestored)

        terminal.type("fg; exit\n")
        try await waitUntil("it takes the terminal again") { !terminal.isRestored }
        terminal.type("q")
        #expect(try await terminal.status() == 0)
    }

    @Test func survivesAnySizeAndTakesAPasteAsText() async throws {
        let terminal = try await PseudoTerminal(app)
        let openEmptyBackupForm = "b\u{15}"

        terminal.type(paste("q\nq") + openEmptyBackupForm + paste("quiet\nplace"))
        #expect(terminal.device.resize(width: 1, height: 1))
        #expect(terminal.device.resize(width: 20, height: 5))
        #expect(terminal.device.resize(width: 300, height: 100))
        #expect(terminal.device.resize(width: 80, height: 24))

        try await terminal.waitFor("Folder  quiet place")
    }

    @Test func honoursNoColor() async throws {
        let cyan = ";36m"

        let coloured = try await PseudoTerminal(app)
        let colourless = try await PseudoTerminal(app, adding: ["NO_COLOR": "1"])

        #expect(coloured.output.contains(cyan))
        #expect(!colourless.output.contains(cyan))
    }

    private func paste(_ text: String) -> String {
        "\u{1B}[200~\(text)\u{1B}[201~"
    }
}
