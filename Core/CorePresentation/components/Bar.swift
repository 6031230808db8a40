/// One bar of a chart.
///
///     Bar("Rent", value: 900, text: "900.00")
public struct Bar: Equatable, Sendable {
    package let label: String
    package let value: Double
    package let text: String

    /// `value` gives the length, relative to the other bars, and `text` is the figure written beside it.
    public init(_ label: String, value: Double, text: String) {
        self.label = label
        self.value = value
        self.text = text
    }
}
