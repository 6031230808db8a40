import CoreUI

struct StatisticsView: View {
    let state: StatisticsViewState

    var title: String { "Statistics" }

    var body: [any Element] {
        Loaded(state.content) { headline, charts in
            if charts.isEmpty {
                EmptyState(
                    "There is nothing to count yet.",
                    advice: "Press Esc, then log a film or import a diary."
                )
            } else {
                Scroll(offset: state.offset) {
                    Paragraph(headline, .strong)
                    for start in stride(from: 0, to: charts.count, by: 2) {
                        HStack(spacing: 1) {
                            for chart in charts[start...].prefix(2) {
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
