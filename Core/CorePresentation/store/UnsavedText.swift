/// Text that the user has typed on a screen, and that would be lost with it.
///
///     func unsavedText(in state: State) -> UnsavedText? {
///         UnsavedText([UnsavedText.Part("Name", text: state.name.text)])
///     }
public struct UnsavedText: Equatable, Sendable {
    /// The text of one field.
    public struct Part: Equatable, Sendable {
        let label: String
        let text: String

        /// `label` is the field's name, as the screen shows it.
        public init(_ label: String, text: String) {
            self.label = label
            self.text = text
        }
    }

    /// Up to this many characters are quick to type again, and fit in a one-line notice.
    private static let longestQuickText = 30

    private let parts: [Part]

    /// Fails when no part has any text.
    public init?(_ parts: [Part]) {
        self.parts = parts.filter { !$0.text.allSatisfy(\.isWhitespace) }
        if self.parts.isEmpty {
            return nil
        }
    }

    /// Whether there is so much that the user is asked before it is dropped, not only told.
    package var isWorthAsking: Bool {
        let length = parts.reduce(0) { total, part in total + part.text.count }
        return length > Self.longestQuickText
    }

    /// Such as `Payee 'Bakery', Amount '4.20'`.
    package var quoted: String {
        parts.map { part in "\(part.label) '\(part.text)'" }.joined(separator: ", ")
    }
}
