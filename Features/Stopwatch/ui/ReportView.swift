import CoreUI

/// Draws a bar for each name or day. A wide window breaks the selected one down beside them.
struct ReportView: View {
    let state: ReportViewState

    var title: String { "Report" }

    var body: [any Element] {
        Tabs(state.periods, selected: state.periodIndex)
        Text(state.summary, .strong)
        Frame(height: 1)
        SplitView(detailTitle: state.rows.selected?.title) {
            Table(state.rows, empty: noTime) {
                Column(state.isByDay ? "Day" : "Name", \.title)
                Column("Time", \.time, .right)
                Column("Share", \.share, .right)
                Column("", .fill) { row in ProgressBar(row.fraction) }
            }
        } detail: {
            BarChart(state.parts)
        }
    }

    var bindings: [Binding<ReportEvent>] {
        Binding(.tab, "next period", .nextPeriodTapped)
        Binding(.backTab, "previous period", .previousPeriodTapped, inFooter: false)
        Binding.tabs { ReportEvent.periodTapped(index: $0) }
        Binding("b", state.isByDay ? "by name" : "by day", .groupingTapped)
        Binding("f", "dates", .datesTapped)
        Binding<ReportEvent>.copy(state.rows) { row in "\(row.title)\t\(row.time)" }
        Binding.list(state.rows, ReportEvent.list)
    }

    private var noTime: EmptyState {
        EmptyState("No run was filed for these days.", advice: "Press Tab for another period.")
    }
}
