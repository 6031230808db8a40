import CorePresentation

/// A scrolling list with columns and a selected row. Only the visible rows are mapped and drawn.
public struct Table<Row>: Element {
    private let rows: Rows<Row>
    private let empty: EmptyState
    private let columns: [Column<Row>]

    /// If every column's title is empty, there is no heading line.
    public init(
        _ rows: Rows<Row>,
        empty: EmptyState,
        @ListBuilder<Column<Row>> columns: () -> [Column<Row>]
    ) {
        (self.rows, self.empty, self.columns) = (rows, empty, columns())
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size { Size() }

    /// Keeps the selected row in the middle once the list scrolls.
    public func draw(on area: Area) {
        guard let count = rows.count.value, count > 0 else {
            return Loaded(rows.count) { _ in empty }.draw(on: area)
        }
        let hasHeading = area.height > 2 && columns.contains { !$0.title.isEmpty }
        let list = area.part(y: hasHeading ? 1 : 0)
        let first = max(0, min(rows.selection - list.height / 2, count - list.height))
        let lines = (first..<min(count, first + list.height)).map(rows.row).map { row in
            columns.map { $0.cell(row) }
        }
        let heading = columns.map { Text($0.title, .muted) }
        let inner = area.part(width: area.width - (count > list.height ? 2 : 0))
        let widths = widths(of: lines + [heading], within: inner.width - 1 - 2 * columns.count)
        for (y, cells) in ((hasHeading ? [heading] : []) + lines).enumerated() {
            draw(cells, widths: widths, on: inner.part(y: y, height: 1))
        }
        let selected = rows.selection - first + (hasHeading ? 1 : 0)
        inner.write("›", y: selected)
        inner.restyle(row: selected, as: .selected)
        list.showScrolling(offset: first, total: count)
    }

    private func draw(_ cells: [any Element], widths: [Int], on line: Area) {
        var x = 2
        for (index, cell) in cells.enumerated() {
            let width = widths[index]
            let inset =
                columns[index].layout == .right
                ? width - (cell.size(within: width).width ?? width) : 0
            cell.draw(on: line.part(x: x + inset, width: width - inset))
            x += width + 2
        }
    }

    /// When room is short the widest text gives way first. Right-aligned figures are cut last.
    private func widths(of lines: [[any Element]], within room: Int) -> [Int] {
        var widths = columns.indices.map { index in
            lines.reduce(0) { max($0, $1[index].size(within: max(0, room)).width ?? 10) }
        }
        while widths.reduce(0, +) > max(0, room) {
            let texts = widths.indices.filter { columns[$0].layout != .right && widths[$0] > 3 }
            let candidates = texts.isEmpty ? Array(widths.indices) : texts
            if let widest = candidates.max(by: { widths[$0] < widths[$1] }) { widths[widest] -= 1 }
        }
        let spare = columns.map { $0.layout == .fill ? nil : 0 }.sharing(room - widths.reduce(0, +))
        return zip(widths, spare).map(+)
    }
}
