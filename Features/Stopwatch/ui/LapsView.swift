import CoreUI

/// Draws every lap of one stopwatch, with the best, worst and average below.
struct LapsView: View {
    let state: LapsViewState

    var title: String { "Laps" }

    var body: [any Element] {
        Table(state.rows, empty: noLaps) {
            Column("Lap", \.lap.number, .right)
            Column("Time", \.lap.time, .right, style: \.lap.style)
            Column("Total", \.lap.total, .right)
            Column("", \.lap.note, style: \.lap.style)
            Column("", .fill) { row in ProgressBar(row.fraction) }
        }
        if !state.rows.isEmpty {
            Paragraph(state.statistics)
        }
    }

    var bindings: [Binding<LapsEvent>] {
        Binding<LapsEvent>.copy(state.rows) { row in
            "\(row.lap.number)\t\(row.lap.time)\t\(row.lap.total)"
        }
        Binding.marks(state.rows, LapsEvent.list)
        Binding.list(state.rows, LapsEvent.list)
    }

    private var noLaps: EmptyState {
        EmptyState("There are no laps yet.", advice: "Press Esc, then l while it runs.")
    }
}
