import CorePresentation

/// A scrolling list with columns and a selected row.
///
/// Only the visible rows are mapped and drawn, so a long list costs no more than a short one.
/// `Binding.move` gives it its keys.
///
///     Table(state.rows, empty: EmptyState("There are no payments yet.")) {
///         Column("Date", \.date)
///         Column("Payee", \.payee, .fill)
///         Column("Amount", \.amount, .right)
///     }
public struct Table<Row>: Element {
    /// With fewer rows than this, a heading would take the place of too much of the list.
    private static var leastHeightForHeading: Int { 3 }

    private let rows: Rows<Row>
    private let empty: EmptyState
    private let columns: [Column<Row>]

    /// If every column's title is empty, there is no heading line.
    public init(
        _ rows: Rows<Row>,
        empty: EmptyState,
        @ListBuilder<Column<Row>> columns: () -> [Column<Row>]
    ) {
        self.rows = rows
        self.empty = empty
        self.columns = columns()
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// Keeps the selected row in the middle once the list scrolls.
    public func draw(on area: Area) {
        guard let rowCount = rows.count.value, rowCount > 0 else {
            Loaded(rows.count) { _ in empty }.draw(on: area)
            return
        }

        let hasTitles = columns.contains { !$0.title.isEmpty }
        let hasHeading = hasTitles && area.height >= Self.leastHeightForHeading
        let headingHeight = hasHeading ? 1 : 0
        let listArea = area.part(y: headingHeight)
        let visibleRows = visibleRange(rowCount: rowCount, height: listArea.height)

        let scrollBarWidth = rowCount > listArea.height ? Area.scrollBarWidth : 0
        let cellArea = area.part(width: area.width - scrollBarWidth)
        drawCells(of: visibleRows, hasHeading: hasHeading, on: cellArea)

        let selectedY = headingHeight + rows.selection - visibleRows.lowerBound
        cellArea.write("›", y: selectedY)
        cellArea.restyle(row: selectedY, as: .selected)
        listArea.showScrolling(offset: visibleRows.lowerBound, total: rowCount)
    }

    private func visibleRange(rowCount: Int, height: Int) -> Range<Int> {
        let centredStart = rows.selection - height / 2
        let start = max(0, min(centredStart, rowCount - height))
        return start..<min(rowCount, start + height)
    }

    private func drawCells(of visibleRows: Range<Int>, hasHeading: Bool, on area: Area) {
        let heading: [any Element] = columns.map { Text($0.title, .muted) }
        let body = visibleRows.map { index in
            let row = rows.row(index)
            return columns.map { $0.cell(row) }
        }
        let layout = TableLayout(columns: columns, lines: body + [heading], width: area.width)

        let lines = hasHeading ? [heading] + body : body
        for (y, cells) in lines.enumerated() {
            layout.draw(cells, on: area.part(y: y, height: 1))
        }
    }
}
