import CoreDomain
import Foundation
import TestSupport
import Testing

/// A command at 80x24 in a terminal that the test types into.
final class PseudoTerminal {
    private static let enterFullScreen = "\u{1B}[?1049h"
    private static let leaveFullScreen = "\u{1B}[?25h\u{1B}[?7h\u{1B}[?2004l\u{1B}[?1049l"

    let device: TerminalDevice
    let process: SpawnedProcess
    private var bytes: [UInt8] = []

    init(_ command: [String], environment: [String: String]) throws {
        let device = try TerminalDevice(width: 80, height: 24)
        let streams = Array(repeating: device.path, count: 3)
        self.device = device
        self.process = try SpawnedProcess(command, environment: environment, streams: streams)
    }

    /// Opens the menu, or a feature.
    convenience init(
        _ app: Executable,
        _ words: String...,
        adding variables: [String: String] = [:]
    ) async throws {
        let environment = app.environment.merging(variables) { _, added in added }
        try self.init([Executable.path] + words, environment: environment)
        try await waitFor(AppName.title)
    }

    /// All that the command has written.
    var output: String {
        bytes += device.readAvailable()
        return String(decoding: bytes, as: UTF8.self)
    }

    /// What the command has written since it left the full screen.
    var outputAfterRestoring: String {
        let parts = output.components(separatedBy: Self.leaveFullScreen)
        return parts.dropFirst().last ?? ""
    }

    var screen: String {
        Emulator(output).lines(height: 24).joined(separator: "\n")
    }

    var isRestored: Bool {
        let sinceTakeOver = output.components(separatedBy: Self.enterFullScreen).last ?? ""
        return device.isEchoing && sinceTakeOver.contains(Self.leaveFullScreen)
    }

    func type(_ keys: String) {
        #expect(device.type(keys))
    }

    func waitFor(_ text: String, at place: SourceLocation = #_sourceLocation) async throws {
        try await waitUntil("'\(text)' shows in:\n\(screen)", at: place) { screen.contains(text) }
    }

    /// Waits for the command to end. It goes on reading, so that a full terminal cannot hold it up.
    func status() async throws -> Int32 {
        try await waitUntil("it ends:\n\(screen)") {
            bytes += device.readAvailable()
            return process.exitStatus != nil
        }
        return try await process.status()
    }
}
