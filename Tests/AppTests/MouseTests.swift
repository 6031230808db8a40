import CoreDomain
import Foundation
import TestSupport
import Testing

@testable import App

/// The real executable, with a mouse.
struct MouseTests {
    private let app: Executable

    init() throws {
        app = try Executable()
    }

    @Test func aClickOnTheFooterActsAndQuittingStopsTheReports() async throws {
        let terminal = try await PseudoTerminal(app)
        terminal.type(",")
        try await terminal.waitFor("enter change")

        terminal.type("\u{1B}[<0;3;24M\u{1B}[<0;3;24m")
        try await terminal.waitFor("Settings › mouse")
        terminal.type("\u{3}")

        #expect(try await terminal.status() == 0)
        let sinceStart = terminal.output.components(separatedBy: EscapeCode.reportMouse)
        #expect(sinceStart.count == 2)
        #expect(sinceStart.last?.contains(EscapeCode.stopReportingMouse) == true)
    }

    @Test func theSettingTurnsItOff() async throws {
        try await app.succeed("config", "set", "mouse", "off")
        let terminal = try await PseudoTerminal(app)

        terminal.type("q")

        #expect(try await terminal.status() == 0)
        #expect(!terminal.output.contains(EscapeCode.reportMouse))
    }
}
