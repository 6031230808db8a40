import CoreUI

struct ImportView: View {
    let state: ImportViewState

    var title: String { state.title }

    var body: [any Element] {
        if !state.heading.isEmpty { Paragraph(state.heading + "\n", .strong) }
        switch state.content {
        case .waiting(let text): EmptyState(text)
        case .failed(let message):
            EmptyState(message, advice: "Press o for options, or Esc to go back.")
        case .question(let choices, let preview):
            Table(choices, empty: EmptyState("")) {
                Column("Reading", \.label)
                Column("First row", \.firstRow, .fill) { _ in .muted }
            }
            if !preview.isEmpty { Border("Preview") { for row in preview { row.line } } }
        case .rows(let rows):
            Table(rows, empty: EmptyState("The books already have all of this statement.")) {
                Column("Date", \.date)
                Column("Payee", \.payee, .fill)
                Column("Category", \.category)
                Column("Amount", \.amount, .right, style: \.style)
            }
        case .skipped(let rows):
            Table(rows, empty: EmptyState("No line was skipped.")) {
                Column("Line", \.line, .right)
                Column("Reason", \.reason, .fill)
            }
        }
        for warning in state.warnings { Paragraph(warning, .warning) }
    }

    var bindings: [Binding<ImportEvent>] {
        if !state.proceed.isEmpty { Binding(.enter, state.proceed, ImportEvent.proceed) }
        if state.offersTransfers { Binding("p", "pair transfers", ImportEvent.transfers) }
        if !state.toggle.isEmpty { Binding(.tab, state.toggle, ImportEvent.toggleSkipped) }
        if state.offersOptions { Binding("o", "options", ImportEvent.options) }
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
