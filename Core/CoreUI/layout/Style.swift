/// What a piece of text means. The shell chooses how each looks.
public enum Style: Sendable {
    case plain, strong, muted, accent, good, warning, bad
    /// Text that a search found.
    case match
    /// The row that keys act on.
    case selected
}
