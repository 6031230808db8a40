import CoreUI

/// Draws the finished runs. The selected one's laps are beside them, or below in a narrow window.
struct HistoryView: View {
    let state: HistoryViewState

    var title: String { "History" }

    var body: [any Element] {
        Responsive { room in
            SplitView(detailTitle: state.rows.selected.map { "Run \($0.number)" }) {
                table
            } detail: {
                DetailList(state.details)
                if !state.laterLaps.isEmpty {
                    Paragraph(state.laterLaps, .muted)
                }
                Frame(height: 1)
                BarChart(state.lapBars)
            }
            if !room.fitsSidePane, !state.lapTimes.isEmpty {
                Border("Laps") { Paragraph(state.lapTimes) }
            }
        }
    }

    var bindings: [Binding<HistoryEvent>] {
        Binding("a", "add", .addTapped)
        if !state.rows.isEmpty {
            Binding("e", "edit", HistoryEvent.editTapped)
            Binding(.enter, "edit", HistoryEvent.editTapped, inFooter: false)
            Binding("d", "remove", HistoryEvent.removeTapped)
        }
        Binding("t", "report", .reportTapped)
        Binding("x", "export", .exportTapped)
        Binding<HistoryEvent>.copy(state.rows) { row in "\(row.started)\t\(row.name)\t\(row.time)" }
        Binding.marks(state.rows, HistoryEvent.list)
        Binding.list(state.rows, HistoryEvent.list)
    }

    private var table: Table<HistoryRow> {
        Table(state.rows, empty: noRuns) {
            Column("Run", \.number, .right)
            Column("Started", \.started)
            Column("Name", \.name, .fill)
            Column("Time", \.time, .right)
            Column("Laps", \.lapCount, .right)
        }
    }

    private var noRuns: EmptyState {
        EmptyState("There are no runs yet.", advice: "Reset a stopwatch, or press a to add a run.")
    }
}
