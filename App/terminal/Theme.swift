import CoreUI

/// How each style looks.
///
/// It keeps to the terminal's own palette and background, so it suits light and dark ones.
struct Theme {
    /// The numbers by which a terminal knows each effect.
    private enum Effect: Int {
        case bold = 1
        case faint = 2
        case underlined = 4
        case inverted = 7
    }

    /// The numbers by which a terminal knows each colour of text.
    private enum Colour: Int {
        case red = 31
        case green = 32
        case magenta = 35
        case cyan = 36
    }

    let usesColour: Bool

    /// The code that drops the last style and starts this one.
    func escapeCode(for style: Style) -> String {
        var code = "\u{1B}[0"
        for effect in effects(of: style) {
            code += ";\(effect.rawValue)"
        }
        if usesColour, let colour = colour(of: style) {
            code += ";\(colour.rawValue)"
        }
        return code + "m"
    }

    private func effects(of style: Style) -> [Effect] {
        switch style {
        case .plain, .good, .bad: []
        case .strong, .accent, .warning: [.bold]
        case .muted: [.faint]
        case .match: [.bold, .underlined]
        case .selected: [.inverted]
        }
    }

    private func colour(of style: Style) -> Colour? {
        switch style {
        case .accent: .cyan
        case .good: .green
        case .warning: .magenta
        case .bad: .red
        case .plain, .strong, .muted, .match, .selected: nil
        }
    }
}
