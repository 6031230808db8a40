/// A label with its value, as in a side pane or on a feature's card.
///
///     Detail("Overdue", "3 notes", needsAttention: true)
public struct Detail: Equatable, Sendable {
    package let label: String
    package let value: String
    package let needsAttention: Bool

    /// A detail that needs attention stands out, by a sign as well as by colour.
    public init(_ label: String, _ value: String, needsAttention: Bool = false) {
        self.label = label
        self.value = value
        self.needsAttention = needsAttention
    }
}
