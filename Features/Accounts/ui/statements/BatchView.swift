import CoreUI

/// Draws each file with its account and what it brings, and the selected file's new rows.
struct BatchView: View {
    /// More notes would leave a small window no room for the files.
    private static let mostNotes = 3

    let state: BatchViewState

    var title: String { "Import several" }

    var body: [any Element] {
        Paragraph(state.heading + "\n", .strong)
        SplitView(detailTitle: state.rows.selected.map { "New in \($0.name)" }) {
            Table(state.rows, empty: EmptyState("There are no statements.")) {
                Column("File", \.name, style: \.style)
                Column("Account", \.account) { _ in .accent }
                Column("", \.status, .fill, style: \.style)
            }
        } detail: {
            Loaded(transactions: .loaded(state.rows.selected?.newRows ?? []))
        }
        for note in notes {
            Paragraph(note, .warning)
        }
    }

    var bindings: [Binding<BatchEvent>] {
        if let label = state.proceedLabel {
            Binding(.enter, label, BatchEvent.proceedTapped)
        }
        if state.offersChanges {
            let isLeftOut = state.rows.selected?.isLeftOut == true
            Binding("a", "account", BatchEvent.accountTapped)
            Binding("d", isLeftOut ? "take in" : "leave out", BatchEvent.leaveOutTapped)
            Binding.marks(state.rows, BatchEvent.list)
        }
        if state.offersTransfers {
            Binding("p", "pair transfers", BatchEvent.transfersTapped)
        }
        Binding.list(state.rows, BatchEvent.list)
    }

    private var notes: [String] {
        let notes = state.rows.selected?.notes ?? []
        let hiddenCount = notes.count - Self.mostNotes
        guard hiddenCount > 0 else { return notes }
        return notes.prefix(Self.mostNotes) + ["Import this file alone to see \(hiddenCount) more."]
    }
}

extension BatchRow {
    fileprivate var style: Style {
        guard !isLeftOut else { return .muted }
        return isOpen ? .warning : .plain
    }
}
