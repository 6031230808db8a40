import CorePresentation

/// The line above a `Table` that shows its filter and counts its marks.
///
///     / fern                                    2 marked · 3 of 120
struct ListStatus: Element {
    private let line: HStack

    /// Fails while there is neither a filter nor a mark, so that the list keeps the row.
    init?<Row>(_ rows: Rows<Row>) {
        let filter = rows.filter.flatMap { $0.canClear ? $0 : nil }
        guard filter != nil || rows.markCount > 0 else { return nil }

        var counts: [String] = []
        if rows.markCount > 0 {
            counts.append("\(rows.markCount.grouped) marked")
        }
        if filter != nil, let shownCount = rows.count.value {
            counts.append("\(shownCount.grouped) of \(rows.unfilteredCount.grouped)")
        }

        line = HStack {
            Frame(width: .fill) {
                if let filter {
                    SearchField(filter, hint: "Type to filter")
                }
            }
            Text(counts.joined(separator: " · "), .muted)
        }
    }

    func size(within width: Int) -> Size {
        Size(height: 1)
    }

    func draw(on area: Area) {
        line.draw(on: area)
    }
}
