/// The command line itself is wrong, rather than what it asks for. The exit status is 2.
public struct UsageError: Explained, Equatable {
    /// The cause and the remedy.
    public let message: String

    /// Takes whole sentences.
    public init(_ message: String) {
        self.message = message
    }
}
