/// A key press. A character literal stands for its key.
///
///     let keys: [Key] = ["a", .control("s"), .enter]
public enum Key: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    /// A key that types a character.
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
}
