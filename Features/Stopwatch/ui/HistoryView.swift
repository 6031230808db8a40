import CoreUI

/// Draws the finished runs, with the laps of the selected one below.
struct HistoryView: View {
    let state: HistoryViewState

    var title: String { "History" }

    var body: [any Element] {
        Table(state.rows, empty: noRuns) {
            Column("Started", \.started)
            Column("Name", \.name, .fill)
            Column("Time", \.time, .right)
            Column("Laps", \.lapCount, .right)
        }
        if !state.lapTimes.isEmpty {
            Border("Laps") { Paragraph(state.lapTimes) }
        }
    }

    var bindings: [Binding<HistoryEvent>] {
        Binding("x", "export", .exportTapped)
        Binding.move(HistoryEvent.selectionMoved)
    }

    private var noRuns: EmptyState {
        EmptyState("There are no runs yet.", advice: "Press Esc, then r to file a run here.")
    }
}
