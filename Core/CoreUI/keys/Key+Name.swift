extension Key {
    /// The keys whose name is a word and not the character that they type.
    private static let namedKeys: [Key] = {
        let editing: [Key] = [" ", .enter, .escape, .tab, .backTab, .backspace, .delete, .f1]
        let moving: [Key] = [.up, .down, .left, .right, .home, .end, .pageUp, .pageDown]
        return editing + moving + "abcdefghijklmnopqrstuvwxyz".map(Key.control)
    }()

    /// The key with that name, such as "esc" or "Ctrl-S", as plain mode reads it.
    package init?(name: String) {
        let wantedName = name.lowercased()
        guard let key = Self.namedKeys.first(where: { $0.name == wantedName }) else { return nil }
        self = key
    }

    /// How the footer and help write it.
    package var name: String {
        switch self {
        case .character(" "): "space"
        case .character(let character): String(character)
        case .control(let letter): "ctrl-\(letter)"
        case .enter: "enter"
        case .escape: "esc"
        case .tab: "tab"
        case .backTab: "shift-tab"
        case .backspace: "backspace"
        case .delete: "delete"
        case .f1: "f1"
        case .up: "up"
        case .down: "down"
        case .left: "left"
        case .right: "right"
        case .home: "home"
        case .end: "end"
        case .pageUp: "pageup"
        case .pageDown: "pagedown"
        case .paste: "paste"
        }
    }
}
