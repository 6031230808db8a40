import Foundation

/// The terminal's modes and size. `restore` is safe to call from a signal handler once `takeOver` has run.
enum Terminal {
    private static let original: termios = {
        var settings = termios()
        tcgetattr(STDIN_FILENO, &settings)
        return settings
    }()

    /// A terminal that does not know its size counts as 80x24.
    static var size: (width: Int, height: Int) {
        var window = winsize()
        guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0,
            window.ws_row > 0
        else {
            return (80, 24)
        }
        return (min(1000, Int(window.ws_col)), min(500, Int(window.ws_row)))
    }

    /// Raw input, the alternate screen, bracketed paste and no wrapping. Ctrl-Z alone stays a signal.
    static func takeOver() {
        var raw = original
        cfmakeraw(&raw)
        raw.c_lflag |= tcflag_t(ISIG) | tcflag_t(NOFLSH)
        withUnsafeMutableBytes(of: &raw.c_cc) { keys in
            #if canImport(Darwin)
                for key in [VINTR, VQUIT, VDSUSP] { keys[Int(key)] = 0xFF }
            #else
                for key in [VINTR, VQUIT] { keys[Int(key)] = 0 }
            #endif
        }
        tcsetattr(STDIN_FILENO, TCSANOW, &raw)
        write("\u{1B}[?1049h\u{1B}[?2004h\u{1B}[?7l\u{1B}[?25l")
    }

    static func restore() {
        let codes: StaticString = "\u{1B}[0m\u{1B}[?25h\u{1B}[?7h\u{1B}[?2004l\u{1B}[?1049l"
        _ = Foundation.write(STDOUT_FILENO, codes.utf8Start, codes.utf8CodeUnitCount)
        restoreInput()
    }

    /// Stops typed characters from showing, until `restoreInput`.
    static func hideInput() {
        var hidden = original
        hidden.c_lflag = hidden.c_lflag & ~tcflag_t(ECHO) | tcflag_t(ECHONL)
        tcsetattr(STDIN_FILENO, TCSANOW, &hidden)
    }

    static func restoreInput() {
        var settings = original
        tcsetattr(STDIN_FILENO, TCSANOW, &settings)
    }

    /// A write fails only when the terminal has gone, and then reading from it ends the program.
    static func write(_ text: String) { StandardStream.output.put(text) }
}
