import CoreUI

/// How each style looks. It keeps to the terminal's own palette and background, so it suits light and dark ones.
struct Theme {
    let usesColour: Bool

    func escapeCode(for style: Style) -> String {
        let (weight, colour): (String, String) =
            switch style {
            case .plain: ("", "")
            case .strong: (";1", "")
            case .muted: (";2", "")
            case .accent: (";1", ";36")
            case .good: ("", ";32")
            case .warning: (";1", ";35")
            case .bad: ("", ";31")
            case .match: (";1;4", "")
            case .selected: (";7", "")
            }
        return "\u{1B}[0\(weight)\(usesColour ? colour : "")m"
    }
}
