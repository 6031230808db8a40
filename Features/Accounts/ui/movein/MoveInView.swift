import CoreUI

/// The accounts that would move in with their balances, and the notes on the file.
struct MoveInView: View {
    let state: MoveInViewState

    var title: String { "Move in" }

    var body: [any Element] {
        if !state.heading.isEmpty {
            Paragraph(state.heading + "\n", .strong)
        }
        if state.showsNotes {
            Table(state.notes, empty: EmptyState("There are no notes.")) {
                Column("Where", \.place)
                Column("Note", \.text, .fill)
            }
        } else {
            Table(state.accounts, empty: EmptyState("There are no accounts.")) {
                Column("Account", \.name, .fill)
                Column("Type", \.kind)
                Column("Added", \.added, .right)
                Column("Balance", \.balance, .right)
            }
            if let summary = state.notesSummary {
                Paragraph("\(summary) Press Tab to read.", .warning)
            }
        }
    }

    var bindings: [Binding<MoveInEvent>] {
        if state.canMoveIn {
            Binding(.enter, "move in", MoveInEvent.moveInTapped)
        }
        if state.showsNotes {
            Binding(.tab, "accounts", MoveInEvent.nextListTapped)
            Binding.list(state.notes, MoveInEvent.list)
        } else {
            Binding(.tab, "notes", MoveInEvent.nextListTapped)
            Binding.list(state.accounts, MoveInEvent.list)
        }
    }
}
