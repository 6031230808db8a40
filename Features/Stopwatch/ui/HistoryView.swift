import CoreUI

struct HistoryView: View {
    let state: HistoryViewState

    var title: String { "History" }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState(
                "There are no runs yet.",
                advice: "Press Esc, then r to file a run here."
            )
        ) {
            Column("Started", \.started)
            Column("Name", \.name, .fill)
            Column("Time", \.time, .right)
            Column("Laps", \.laps, .right)
        }
        if !state.laps.isEmpty { Border("Laps") { Paragraph(state.laps) } }
    }

    var bindings: [Binding<HistoryEvent>] {
        Binding("x", "export", .export)
        Binding.move(HistoryEvent.moved)
    }
}
