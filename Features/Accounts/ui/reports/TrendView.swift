import CoreUI

/// Draws a trend as a table, with a cursor on one cell and that cell's exact figures below.
struct TrendView: View {
    /// In a lower window, the table needs all the room.
    private static let leastHeightForPane = 32
    /// The pane leaves the table this share of the height, unless the table needs less.
    private static let tableShare = 0.65

    let state: TrendViewState

    var title: String { "Trend" }

    var body: [any Element] {
        Responsive { room in
            let layout = TrendLayout(state, width: room.width, isPlain: room.isPlain)
            heading(layout)
            if room.height >= Self.leastHeightForPane, !room.isPlain, !state.rows.isEmpty {
                Frame(height: .cells(tableHeight(within: room.height))) { table(layout) }
                footnotes
                pane
            } else {
                table(layout)
                footnotes
            }
        }
    }

    var bindings: [Binding<TrendEvent>] {
        let hasRows = !state.rows.isEmpty
        Binding(.enter, "transactions", .showTransactionsTapped, inFooter: hasRows)
        Binding(.left, "earlier", .columnMoved(by: -1), inFooter: hasRows)
        Binding(.right, "later", .columnMoved(by: 1), inFooter: hasRows)
        Binding("p", "periods", .nextStepTapped)
        Binding("r", "rows", .nextGroupingTapped)
        Binding("f", "range", .chooseTapped)
        if state.hasOtherCurrencies {
            Binding(.tab, "next currency", .nextCurrencyTapped)
        }
        Binding("C", "convert", .convertTapped)
        Binding("[", "move the range back", .rangeMoved(by: -1), inFooter: false)
        Binding("]", "move the range on", .rangeMoved(by: 1), inFooter: false)
        Binding.list(state.rows, TrendEvent.list)
        Binding<TrendEvent>.copy(state.rows, as: \.copyText)
    }

    // MARK: Around the table

    /// Arrows say that there are more periods than fit, and which keys reach them.
    private func heading(_ layout: TrendLayout) -> any Element {
        let earlier = layout.visiblePeriods.lowerBound
        let later = state.periods.count - layout.visiblePeriods.upperBound
        let hints = [
            earlier > 0 ? "← \(earlier) more" : nil,
            later > 0 ? "\(later) more →" : nil,
            layout.isShort ? "whole \(state.currency)" : state.currency,
        ]
        return HStack {
            Frame(width: .fill) { Text(state.headline, .strong) }
            if !state.rows.isEmpty {
                Text(hints.compactMap(\.self).joined(separator: "  "), .muted)
            }
        }
    }

    @ListBuilder<any Element>
    private var footnotes: [any Element] {
        if !state.rows.isEmpty {
            Text("\(state.cellTitle): ", .muted) + Text(state.cellFigures, .strong)
        }
        for warning in state.warnings {
            Paragraph(warning, .warning)
        }
        for remark in state.remarks {
            Paragraph(remark, .muted)
        }
    }

    private var pane: Border {
        Border(state.cellTitle) {
            Frame(width: .fill, height: .fill) { Loaded(transactions: state.transactions) }
        }
    }

    /// Besides its rows, a table has a heading, and may have a line for its filter.
    private func tableHeight(within height: Int) -> Int {
        let rowCount = state.rows.count.value ?? 0
        return min(rowCount + 2, Int(Double(height) * Self.tableShare))
    }

    // MARK: The table

    private func table(_ layout: TrendLayout) -> any Element {
        let advice = "Press f for other months, or [ and ] to move the range."
        return Table(state.rows, empty: EmptyState(state.emptyMessage, advice: advice)) {
            Column(state.rowsTitle, \.name, .fill) { $0.isSum ? .strong : .plain }
            Column(figuresHeading(layout), .right) { figures(of: $0, layout) }
            Column("", .right) { Text(String($0.chart[layout.chartedPeriods]), .accent) }
        }
    }

    private func figuresHeading(_ layout: TrendLayout) -> String {
        var cells = layout.visiblePeriods.map { column in
            let label = state.periods[column]
            return TrendLayout.cell(label, width: layout.periodWidth, hasCursor: false)
        }
        cells.append(
            TrendLayout.cell(TrendLayout.totalTitle, width: layout.totalWidth, hasCursor: false)
        )
        if layout.showsAverages {
            cells.append(
                TrendLayout.cell(
                    TrendLayout.averageTitle,
                    width: layout.averageWidth,
                    hasCursor: false
                )
            )
        }
        return cells.joined()
    }

    private func figures(of row: TrendViewState.Row, _ layout: TrendLayout) -> Text {
        func cell(_ figure: TrendViewState.Figure, width: Int, column: Int?) -> Text {
            let hasCursor = row.isSelected && column == state.column
            let text = TrendLayout.cell(layout.text(of: figure), width: width, hasCursor: hasCursor)
            return Text(text, style(of: figure, in: row))
        }

        var cells = layout.visiblePeriods.map { column in
            cell(row.amounts[column], width: layout.periodWidth, column: column)
        }
        cells.append(cell(row.total, width: layout.totalWidth, column: state.periods.count))
        if layout.showsAverages {
            cells.append(cell(row.average, width: layout.averageWidth, column: nil))
        }
        return cells.reduce(Text(""), +)
    }

    private func style(of figure: TrendViewState.Figure, in row: TrendViewState.Row) -> Style {
        guard !figure.isZero else { return .muted }
        guard !row.isSum else { return .strong }
        return figure.isIncome ? .good : .plain
    }
}
