import Foundation
import Testing

/// A command at 80x24 in a terminal that the test types into.
final class PseudoTerminal {
    let child: Child
    private var master: Int32
    private var bytes: [UInt8] = []

    init(_ command: [String], environment: [String: String]) throws {
        // Linux's TIOCSPTLCK and TIOCGPTN, which Swift cannot import.
        let (unlock, getNumber): (UInt, UInt) = (0x4004_5431, 0x8004_5430)
        var number: Int32 = 0
        var size = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
        let master = open("/dev/ptmx", O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)
        let codes = [
            ioctl(master, unlock, &number), ioctl(master, getNumber, &number),
            ioctl(master, UInt(TIOCSWINSZ), &size),
        ]
        try #require(codes == [0, 0, 0])
        self.master = master
        child = try Child(
            command,
            environment: environment,
            streams: Array(repeating: "/dev/pts/\(number)", count: 3)
        )
    }

    /// Opens the menu, or a feature.
    convenience init(
        _ satchel: Executable,
        _ words: String...,
        adding variables: [String: String] = [:]
    ) async throws {
        try self.init(
            [Executable.path] + words,
            environment: satchel.environment.merging(variables) { $1 }
        )
        try await waitFor("Satchel")
    }

    deinit { hangUp() }

    /// All that the command has written.
    var output: String {
        var buffer = [UInt8](repeating: 0, count: 65_536)
        while case let count = read(master, &buffer, buffer.count), count > 0 {
            bytes += buffer[..<count]
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    var screen: String { Emulator(output).lines(24).joined(separator: "\n") }

    var isRestored: Bool {
        var settings = termios()
        tcgetattr(master, &settings)
        let sinceTakeOver = output.components(separatedBy: "\u{1B}[?1049h").last ?? ""
        return settings.c_lflag & tcflag_t(ECHO) != 0
            && sinceTakeOver.contains("\u{1B}[?25h\u{1B}[?7h\u{1B}[?2004l\u{1B}[?1049l")
    }

    func type(_ keys: String) { #expect(write(master, keys, keys.utf8.count) == keys.utf8.count) }

    func resize(width: UInt16, height: UInt16) {
        var size = winsize(ws_row: height, ws_col: width, ws_xpixel: 0, ws_ypixel: 0)
        #expect(ioctl(master, UInt(TIOCSWINSZ), &size) == 0)
    }

    func hangUp() {
        if master >= 0 { close(master) }
        master = -1
    }

    func waitFor(_ text: String, at place: SourceLocation = #_sourceLocation) async throws {
        try await waitUntil("'\(text)' shows in:\n\(screen)", at: place) { screen.contains(text) }
    }

    /// Goes on reading, so that a full terminal cannot hold the command up.
    func status() async throws -> Int32 {
        try await waitUntil("it ends:\n\(screen)") {
            _ = output
            return child.exitStatus != nil
        }
        return try await child.status()
    }
}
