import CoreUI

struct LapsView: View {
    let state: LapsViewState

    var title: String { "Laps" }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState("There are no laps yet.", advice: "Press Esc, then l while it runs.")
        ) {
            Column("Lap", \.number, .right)
            Column("Time", \.time, .right, style: \.style)
            Column("Total", \.total, .right)
            Column("", \.note, .fill, style: \.style)
        }
        if !state.rows.isEmpty { Paragraph(state.statistics) }
    }

    var bindings: [Binding<LapsEvent>] { Binding.move(LapsEvent.moved) }
}

extension LapRow {
    var style: Style {
        switch rank {
        case .best: .good
        case .worst: .bad
        case .current: .muted
        case .ordinary: .plain
        }
    }
}
