import Foundation

/// The codes that tell a terminal what to do.
enum EscapeCode {
    static let bell = "\u{7}"
    static let clearScreen = "\u{1B}[0m\u{1B}[2J"
    static let clearRestOfLine = "\u{1B}[K"
    static let hideCursor = "\u{1B}[?25l"
    static let showCursor = "\u{1B}[?25h"

    /// Two spaces, and two steps back.
    static let clearTwoCells = "  \u{8}\u{8}"

    /// Switches to the alternate screen and bracketed paste, and turns off wrapping and the cursor.
    static let enterFullScreen = "\u{1B}[?1049h\u{1B}[?2004h\u{1B}[?7l\u{1B}[?25l"

    /// Has the terminal report clicks and the wheel, in the SGR form that suits any window size.
    static let reportMouse = "\u{1B}[?1000h\u{1B}[?1006h"
    static let stopReportingMouse = "\u{1B}[?1006l\u{1B}[?1000l"

    /// Undoes `enterFullScreen` and `reportMouse`. It is a `StaticString` because a signal handler
    /// must not allocate.
    static var leaveFullScreen: StaticString {
        "\u{1B}[?1006l\u{1B}[?1000l\u{1B}[0m\u{1B}[?25h\u{1B}[?7h\u{1B}[?2004l\u{1B}[?1049l"
    }

    /// This code is known as OSC 52.
    static func setClipboard(to text: String) -> String {
        "\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{7}"
    }

    /// `x` and `y` count from 0.
    static func moveCursor(x: Int, y: Int) -> String {
        "\u{1B}[\(y + 1);\(x + 1)H"
    }
}
