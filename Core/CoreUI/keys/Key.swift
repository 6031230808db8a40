/// A key press. A character literal stands for its key.
public enum Key: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    case character(Character)
    /// Ctrl with a lower-case letter.
    case control(Character)
    case enter, escape, tab, backTab, backspace, delete, f1
    case up, down, left, right, home, end, pageUp, pageDown
    /// Text that arrived as a whole. It goes into a text field, and never acts as keys.
    case paste(String)

    /// The key for that character.
    public init(extendedGraphemeClusterLiteral character: Character) {
        self = .character(character)
    }

    /// The key with that name, as plain mode reads it.
    package init?(name: String) {
        let letters = "abcdefghijklmnopqrstuvwxyz".map(Key.control)
        guard
            let key = (Array(Self.names.keys) + letters).first(where: {
                $0.name == name.lowercased()
            })
        else {
            return nil
        }
        self = key
    }

    /// How the footer and help write it.
    package var name: String {
        if let name = Self.names[self] { return name }
        switch self {
        case .character(let character): return String(character)
        case .control(let letter): return "ctrl-\(letter)"
        default: return "paste"
        }
    }

    private static let names: [Key: String] = [
        " ": "space", .enter: "enter", .escape: "esc", .tab: "tab", .backTab: "shift-tab",
        .backspace: "backspace",
        .delete: "delete", .f1: "f1", .up: "up", .down: "down", .left: "left", .right: "right",
        .home: "home",
        .end: "end", .pageUp: "pageup", .pageDown: "pagedown",
    ]
}
