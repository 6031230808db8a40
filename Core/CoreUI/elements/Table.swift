import CorePresentation

/// A scrolling list with columns and a selected row.
///
/// Only the visible rows are mapped and drawn, so a long list costs no more than a short one.
/// `Binding.list` gives it its keys.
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
        if let status = ListStatus(rows) {
            status.draw(on: area.part(height: 1))
            drawList(on: area.part(y: 1))
        } else {
            drawList(on: area)
        }
    }

    private func drawList(on area: Area) {
        guard let rowCount = rows.count.value, rowCount > 0 else {
            let noMatch = EmptyState("Nothing fits the filter.", advice: "Press Esc to clear it.")
            Loaded(rows.count) { _ in rows.unfilteredCount > 0 ? noMatch : empty }.draw(on: area)
            return
        }

        let hasTitles = columns.contains { !$0.title.isEmpty }
        let hasHeading = hasTitles && area.height >= Self.leastHeightForHeading
        let headingHeight = hasHeading ? 1 : 0
        let listArea = area.part(y: headingHeight)
        let visibleRows = visibleRange(rowCount: rowCount, in: listArea)

        let scrollBarWidth = rowCount > listArea.height ? Area.scrollBarWidth : 0
        let cellArea = area.part(width: area.width - scrollBarWidth)
        drawCells(of: visibleRows, hasHeading: hasHeading, on: cellArea)

        for (y, index) in visibleRows.enumerated() {
            drawState(ofRow: index, on: cellArea.part(y: headingHeight + y, height: 1))
        }
        listArea.showScrolling(offset: visibleRows.lowerBound, total: rowCount)
    }

    private func visibleRange(rowCount: Int, in area: Area) -> Range<Int> {
        var wantedStart = rows.selection - area.height / 2
        if let pinned = area.pinnedOffset, (pinned..<pinned + area.height).contains(rows.selection)
        {
            wantedStart = pinned
        }
        let start = max(0, min(wantedStart, rowCount - area.height))
        return start..<min(rowCount, start + area.height)
    }

    /// Shows whether the row is marked or selected, by a sign as well as by its style.
    private func drawState(ofRow index: Int, on line: Area) {
        line.acceptClicks(as: .row(offset: index - rows.selection))
        if rows.isMarked(index) {
            line.write("*", x: 1)
            line.restyle(row: 0, as: .accent)
        }
        if index == rows.selection {
            line.write("›")
            line.restyle(row: 0, as: .selected)
        }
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
