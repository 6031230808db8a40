/// What a piece of text means. The shell chooses how each style looks.
///
///     Text("Overdrawn", .bad)
public enum Style: Sendable {
    /// Ordinary text.
    case plain
    /// A heading, or the figure that matters most.
    case strong
    /// A label, a hint or a line that can be skipped.
    case muted
    /// A key, or something that is active.
    case accent
    /// Good news.
    case good
    /// Something that needs a look.
    case warning
    /// A failure, or other bad news.
    case bad
    /// Text that a search found.
    case match
    /// The row that keys act on.
    case selected
}
