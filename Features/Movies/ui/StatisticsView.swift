import CoreUI

/// The diary's totals for a year or for all time, with bar charts below them.
struct StatisticsView: View {
    /// A chart needs about this many columns for its names and its bars.
    private static let chartWidth = 48
    private static let fewestChartsPerRow = 2
    /// This many tabs fit in 80 columns.
    private static let mostTabs = 9

    let state: StatisticsViewState

    var title: String { "Statistics" }

    var body: [any Element] {
        if state.years.count > 1 {
            let titles = shownYears.map { $0?.description ?? "All time" }
            Tabs(titles, selected: shownYears.firstIndex(of: state.year) ?? 0)
        }
        Loaded(state.content) { content in
            if content.charts.isEmpty {
                EmptyState(
                    "There is nothing to count yet.",
                    advice: "Press Esc, then log a film or import a diary."
                )
            } else {
                Responsive { room in
                    Scroll(offset: state.offset) {
                        Paragraph(content.headline, .strong)
                        grid(of: content.charts, in: room)
                    }
                }
            }
        }
    }

    var bindings: [Binding<StatisticsEvent>] {
        if state.years.count > 1 {
            Binding.tabs { index in StatisticsEvent.yearSelected(shownYears[index]) }
            Binding.tabs(
                state.years,
                selected: state.year,
                noun: "year",
                StatisticsEvent.yearSelected
            )
        }
        if let content = state.content.value {
            Binding<StatisticsEvent>.copy(content.headline)
        }
        Binding.move(StatisticsEvent.scrolled)
    }

    /// The tabs slide along to keep the selected year in view.
    private var shownYears: [Int?] {
        let selectedIndex = state.years.firstIndex(of: state.year) ?? 0
        let end = max(Self.mostTabs, selectedIndex + 2)
        return Array(state.years.prefix(end).suffix(Self.mostTabs))
    }

    @ListBuilder<any Element>
    private func grid(of charts: [StatisticsViewState.Chart], in room: Responsive.Room)
        -> [any Element]
    {
        let perRow = room.isPlain ? 1 : max(Self.fewestChartsPerRow, room.width / Self.chartWidth)
        for start in stride(from: 0, to: charts.count, by: perRow) {
            HStack(spacing: 1) {
                for chart in charts[start...].prefix(perRow) {
                    Border(chart.title) { BarChart(chart.bars) }
                }
            }
        }
    }
}
