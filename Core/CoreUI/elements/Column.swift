/// One column of a `Table`.
///
///     Column("Amount", \.amount, .right) { row in row.isSpending ? .bad : .good }
///     Column("Used", .fill) { row in ProgressBar(row.usedFraction) }
public struct Column<Row> {
    /// How a column takes its width and places its text.
    public enum Layout: Sendable {
        /// As wide as its visible cells, with the text at the left.
        case left
        /// As wide as its visible cells, with the text at the right. It is the last to be cut short.
        case right
        /// Takes the width that the other columns leave.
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
        self.init(title, layout) { row in
            Text(row[keyPath: text], style(row))
        }
    }

    /// A column of any element that is one row high.
    public init(_ title: String, _ layout: Layout, cell: @escaping (Row) -> any Element) {
        self.title = title
        self.layout = layout
        self.cell = cell
    }
}
