/// One column of a `Table`.
public struct Column<Row> {
    /// How a column takes its width and places its text.
    public enum Layout: Sendable {
        /// As wide as its visible cells.
        case left, right
        /// Takes the spare width, and is the first to be cut short.
        case fill
    }

    let title: String
    let layout: Layout
    let cell: (Row) -> any Element

    /// A column of text.
    public init(
        _ title: String,
        _ text: KeyPath<Row, String>,
        _ layout: Layout = .left,
        style: @escaping (Row) -> Style = { _ in .plain }
    ) {
        self.init(title, layout) { Text($0[keyPath: text], style($0)) }
    }

    /// A column of any element that is one row high.
    public init(_ title: String, _ layout: Layout, cell: @escaping (Row) -> any Element) {
        (self.title, self.layout, self.cell) = (title, layout, cell)
    }
}
