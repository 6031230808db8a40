/// Shares a `Table`'s width among its columns, and places the cells of each line.
struct TableLayout<Row> {
    /// The cells before each column. Those before the first hold the mark of the selected row.
    private static var gap: Int { 2 }

    /// The blank cell that ends each line, so that text does not touch the end of the highlight.
    private static var trailingMargin: Int { 1 }

    /// The width that a cell with no width of its own, such as a progress bar, asks for.
    private static var flexibleCellWidth: Int { 10 }

    /// Text that is cut shorter than this, two letters and an ellipsis, says nothing.
    private static var leastTextWidth: Int { 3 }

    private let columns: [Column<Row>]
    private var widths: [Int]

    /// Fits the columns to `lines`, each of which has one cell for every column.
    init(columns: [Column<Row>], lines: [[any Element]], width: Int) {
        let availableWidth = max(0, width - Self.gap * columns.count - Self.trailingMargin)
        self.columns = columns
        self.widths = columns.indices.map { column in
            Self.wantedWidth(ofColumn: column, in: lines, within: availableWidth)
        }

        shrink(toFit: availableWidth)
        grow(toFill: availableWidth)
    }

    func draw(_ cells: [any Element], on line: Area) {
        var x = Self.gap
        for (column, cell) in cells.enumerated() {
            let width = widths[column]
            var inset = 0
            if columns[column].layout == .right, let cellWidth = cell.size(within: width).width {
                inset = width - cellWidth
            }
            cell.draw(on: line.part(x: x + inset, width: width - inset))
            x += width + Self.gap
        }
    }

    private static func wantedWidth(
        ofColumn column: Int,
        in lines: [[any Element]],
        within availableWidth: Int
    ) -> Int {
        var widest = 0
        for cells in lines {
            let width = cells[column].size(within: availableWidth).width ?? flexibleCellWidth
            widest = max(widest, width)
        }
        return widest
    }

    /// The widest text gives way first. Right-aligned figures are cut last.
    private mutating func shrink(toFit availableWidth: Int) {
        while widths.sum > availableWidth {
            let textColumns = widths.indices.filter { column in
                columns[column].layout != .right && widths[column] > Self.leastTextWidth
            }
            let candidates = textColumns.isEmpty ? Array(widths.indices) : textColumns
            let widest = candidates.max { left, right in widths[left] < widths[right] }
            guard let widest else { return }
            widths[widest] -= 1
        }
    }

    /// The columns that fill share the spare width.
    private mutating func grow(toFill availableWidth: Int) {
        let wantedExtras: [Int?] = columns.map { $0.layout == .fill ? nil : 0 }
        let extras = wantedExtras.sharing(availableWidth - widths.sum)
        widths = zip(widths, extras).map(+)
    }
}
