import CoreUI

/// Draws every lap of one stopwatch, with the best, worst and average below.
struct LapsView: View {
    let state: LapsViewState

    var title: String { "Laps" }

    var body: [any Element] {
        Table(state.rows, empty: noLaps) {
            Column("Lap", \.number, .right)
            Column("Time", \.time, .right, style: \.style)
            Column("Total", \.total, .right)
            Column("", \.note, .fill, style: \.style)
        }
        if !state.rows.isEmpty {
            Paragraph(state.statistics)
        }
    }

    var bindings: [Binding<LapsEvent>] {
        Binding.move(LapsEvent.selectionMoved)
    }

    private var noLaps: EmptyState {
        EmptyState("There are no laps yet.", advice: "Press Esc, then l while it runs.")
    }
}
