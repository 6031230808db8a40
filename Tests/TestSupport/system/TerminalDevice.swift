import Foundation

/// A pseudo-terminal, seen from the side of the window.
package final class TerminalDevice {
    /// The path that a process opens to run in this terminal.
    package let path: String

    private var windowSide: Int32 = -1
    private var programSide: Int32 = -1

    package init(width: UInt16, height: UInt16) throws {
        var size = winsize(ws_row: height, ws_col: width, ws_xpixel: 0, ws_ypixel: 0)
        var name = [CChar](repeating: 0, count: Int(PATH_MAX))
        guard openpty(&windowSide, &programSide, &name, nil, &size) == 0 else {
            throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EINVAL)
        }
        _ = fcntl(windowSide, F_SETFD, FD_CLOEXEC)
        _ = fcntl(programSide, F_SETFD, FD_CLOEXEC)
        _ = fcntl(windowSide, F_SETFL, O_NONBLOCK)
        path = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
    }

    deinit {
        hangUp()
        close(programSide)
    }

    /// Whether typed characters show.
    package var isEchoing: Bool {
        var settings = termios()
        tcgetattr(windowSide, &settings)
        return settings.c_lflag & tcflag_t(ECHO) != 0
    }

    /// What the program has written since the last call.
    package func readAvailable() -> [UInt8] {
        var bytes: [UInt8] = []
        var buffer = [UInt8](repeating: 0, count: 65_536)
        while case let count = read(windowSide, &buffer, buffer.count), count > 0 {
            bytes += buffer[..<count]
        }
        return bytes
    }

    /// Returns whether the terminal took all of the text.
    package func type(_ text: String) -> Bool {
        write(windowSide, text, text.utf8.count) == text.utf8.count
    }

    /// Returns whether the terminal took the size.
    package func resize(width: UInt16, height: UInt16) -> Bool {
        var size = winsize(ws_row: height, ws_col: width, ws_xpixel: 0, ws_ypixel: 0)
        return ioctl(windowSide, UInt(TIOCSWINSZ), &size) == 0
    }

    /// Does what closing the window does.
    package func hangUp() {
        guard windowSide >= 0 else { return }
        close(windowSide)
        windowSide = -1
    }
}
