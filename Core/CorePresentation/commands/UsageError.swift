/// The command line itself is wrong, rather than what it asks for. The exit status is 2.
///
///     throw UsageError("There is nothing to change. Give --title or --text.")
public struct UsageError: Explained, Equatable {
    /// The cause and the remedy.
    public let message: String

    /// Takes whole sentences.
    public init(_ message: String) {
        self.message = message
    }
}
