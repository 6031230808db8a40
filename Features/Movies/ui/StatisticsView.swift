import CoreUI

/// The diary's totals, with bar charts below them.
struct StatisticsView: View {
    private static let chartsPerRow = 2

    let state: StatisticsViewState

    var title: String { "Statistics" }

    var body: [any Element] {
        Loaded(state.content) { content in
            let charts = content.charts
            if charts.isEmpty {
                EmptyState(
                    "There is nothing to count yet.",
                    advice: "Press Esc, then log a film or import a diary."
                )
            } else {
                Scroll(offset: state.offset) {
                    Paragraph(content.headline, .strong)
                    for start in stride(from: 0, to: charts.count, by: Self.chartsPerRow) {
                        HStack(spacing: 1) {
                            for chart in charts[start...].prefix(Self.chartsPerRow) {
                                Border(chart.title) { BarChart(chart.bars) }
                            }
                        }
                    }
                }
            }
        }
    }

    var bindings: [Binding<StatisticsEvent>] { Binding.move(StatisticsEvent.scrolled) }
}
