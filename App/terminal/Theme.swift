import CoreDomain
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

    /// The brightness of each of the six steps of red, green and blue among the 256 colours.
    private static let cubeLevels = [0, 95, 135, 175, 215, 255]
    private static let firstCubeNumber = 16

    let usesColour: Bool
    /// Whether the terminal has any colour, and not only the usual 256.
    var hasTrueColour = false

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

    /// The code that colours an upper half block, and the half below it.
    func escapeCode(for pixels: Canvas.Pixels) -> String {
        guard usesColour else { return escapeCode(for: .plain) }
        return "\u{1B}[0;38;\(parameters(of: pixels.upper));48;\(parameters(of: pixels.lower))m"
    }

    private func parameters(of colour: Bitmap.Colour) -> String {
        guard !hasTrueColour else { return "2;\(colour.red);\(colour.green);\(colour.blue)" }
        var number = 0
        for part in [colour.red, colour.green, colour.blue] {
            number = number * Self.cubeLevels.count + Self.nearestLevel(to: Int(part))
        }
        return "5;\(Self.firstCubeNumber + number)"
    }

    private static func nearestLevel(to part: Int) -> Int {
        let nearest = cubeLevels.indices.min { one, other in
            abs(cubeLevels[one] - part) < abs(cubeLevels[other] - part)
        }
        return nearest ?? 0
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
