import Foundation

/// The terminal's modes and size.
///
/// Once `rememberSettings` has run, a signal handler may call `restore`, `restoreInput` and
/// `hideInput`.
enum Terminal {
    /// A size in cells.
    struct Size {
        /// What a terminal that does not know its size is taken to have.
        static let standard = Size(width: 80, height: 24)

        /// Every frame holds each cell, so a window that claims more is used only this far.
        static let largest = Size(width: 1000, height: 500)

        let width: Int
        let height: Int
    }

    #if canImport(Darwin)
        private static let signalKeys = [VINTR, VQUIT, VDSUSP]
        private static let disabledKey: UInt8 = 0xFF
    #else
        private static let signalKeys = [VINTR, VQUIT]
        private static let disabledKey: UInt8 = 0
    #endif

    private static let originalSettings: termios = {
        var settings = termios()
        tcgetattr(STDIN_FILENO, &settings)
        return settings
    }()

    static var size: Size {
        var window = winsize()
        let hasAnswered = ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &window) == 0
        guard hasAnswered, window.ws_col > 0, window.ws_row > 0 else { return .standard }

        return Size(
            width: min(Size.largest.width, Int(window.ws_col)),
            height: min(Size.largest.height, Int(window.ws_row))
        )
    }

    static func rememberSettings() {
        _ = originalSettings
    }

    /// Switches to the full screen, and has each key arrive at once. Only Ctrl-Z stays a signal.
    static func takeOver() {
        var settings = originalSettings
        cfmakeraw(&settings)
        settings.c_lflag |= tcflag_t(ISIG) | tcflag_t(NOFLSH)
        withUnsafeMutableBytes(of: &settings.c_cc) { controlKeys in
            for key in signalKeys {
                controlKeys[Int(key)] = disabledKey
            }
        }

        apply(settings)
        write(EscapeCode.enterFullScreen)
    }

    /// Undoes `takeOver`.
    static func restore() {
        let codes = EscapeCode.leaveFullScreen
        _ = Foundation.write(STDOUT_FILENO, codes.utf8Start, codes.utf8CodeUnitCount)
        restoreInput()
    }

    /// Stops typed characters from showing, except the end of the line, until `restoreInput`.
    static func hideInput() {
        var settings = originalSettings
        settings.c_lflag &= ~tcflag_t(ECHO)
        settings.c_lflag |= tcflag_t(ECHONL)
        apply(settings)
    }

    static func restoreInput() {
        apply(originalSettings)
    }

    /// A write fails only when the terminal has gone, and then reading from it ends the program.
    static func write(_ text: String) {
        StandardStream.output.put(text)
    }

    private static func apply(_ settings: termios) {
        var settings = settings
        tcsetattr(STDIN_FILENO, TCSANOW, &settings)
    }
}
