import CoreUI

/// The questions, the preview and the result of an import.
struct ImportView: View {
    let state: ImportViewState

    var title: String { state.title }

    var body: [any Element] {
        if !state.heading.isEmpty {
            Paragraph(state.heading + "\n", .strong)
        }
        switch state.content {
        case .waiting(let text):
            EmptyState(text)
        case .failed(let message):
            EmptyState(message, advice: "Press o for options, or Esc to go back.")
        case .question(let choices, let preview):
            Table(choices, empty: EmptyState("")) {
                Column("Reading", \.label)
                Column("First row", \.firstRow, .fill) { _ in .muted }
            }
            if !preview.rows.isEmpty {
                Border(preview.title) {
                    for row in preview.rows {
                        row.line
                    }
                }
            }
        case .newRows(let rows, let whenEmpty):
            Table(rows, empty: EmptyState(whenEmpty)) {
                Column("Date", \.date)
                Column("Payee", \.payee, .fill)
                Column("Category", \.category)
                Column("Amount", \.amount, .right, style: \.style)
            }
        case .skippedLines(let rows):
            Table(rows, empty: EmptyState("No line was skipped.")) {
                Column("Line", \.line, .right)
                Column("Reason", \.reason, .fill)
            }
        case .notes(let rows):
            Table(rows, empty: EmptyState("There are no notes.")) {
                Column("Note", \.text, .fill)
            }
        }
        for note in state.notes {
            Paragraph(note, .warning)
        }
        if let transfersNote = state.transfersNote {
            Paragraph("\(transfersNote) Press p to pair.", .warning)
        }
    }

    var bindings: [Binding<ImportEvent>] {
        if let label = state.proceedLabel {
            Binding(.enter, label, ImportEvent.proceedTapped)
        }
        if state.transfersNote != nil {
            Binding("p", "pair transfers", ImportEvent.transfersTapped)
        }
        if let label = state.nextListLabel {
            Binding(.tab, label, ImportEvent.nextListTapped)
        }
        if state.offersRowByRow {
            Binding("r", "row by row", ImportEvent.rowByRowTapped)
        }
        if state.offersOptions {
            Binding("o", "options", ImportEvent.optionsTapped)
        }
        Binding.move(ImportEvent.moved)
    }
}

extension StatementRow {
    fileprivate var style: Style { isMoneyIn ? .good : .plain }

    /// The row on its own, outside a table.
    var line: HStack {
        HStack {
            Text(date)
            Frame(width: .fill) { Text(payee) }
            Text(amount, style)
        }
    }
}
