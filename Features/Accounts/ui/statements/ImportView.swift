import CorePresentation
import CoreUI

/// The questions, the preview and the result of an import.
struct ImportView: View {
    let state: ImportViewState

    var title: String { state.title }

    var body: [any Element] {
        if !state.heading.isEmpty {
            Paragraph(state.heading + "\n", .strong)
        }
        if state.tabs.count > 1 {
            Tabs(state.tabs.map(\.title), selected: state.selectedTab)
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
            if !preview.rows.isEmpty || preview.tally != nil {
                box(for: preview)
            }
        case .newRows(let rows, let whenEmpty):
            newRows(rows, whenEmpty: whenEmpty)
        case .skippedLines(let rows):
            Table(rows, empty: EmptyState("No line was skipped.")) {
                Column("Line", \.line, .right)
                Column("Reason", \.reason, .fill)
            }
        case .notes(let rows):
            Table(rows, empty: EmptyState("There are no notes.")) {
                Column("Note", \.text, .fill)
            }
        case .columns(let rows):
            columns(rows)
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
        if let next = state.nextTab {
            Binding(.tab, next.title, ImportEvent.listChosen(next.list))
            Binding<ImportEvent>.tabs { [tabs = state.tabs] index in .listChosen(tabs[index].list) }
        }
        if state.offersRoleChange, case .columns = state.content {
            Binding("c", "change role", ImportEvent.changeRoleTapped)
        } else if state.offersRoleChange {
            Binding("c", "columns", ImportEvent.listChosen(.columns))
        }
        if state.offersRowByRow {
            Binding("r", "row by row", ImportEvent.rowByRowTapped)
        }
        if state.offersOptions {
            Binding("o", "options", ImportEvent.optionsTapped)
        }
        listBindings
    }

    @ListBuilder<Binding<ImportEvent>>
    private var listBindings: [Binding<ImportEvent>] {
        switch state.content {
        case .waiting, .failed:
            [Binding<ImportEvent>]()
        case .question(let choices, _):
            Binding.list(choices, ImportEvent.list)
        case .newRows(let rows, _):
            Binding.list(rows, ImportEvent.list)
            Binding<ImportEvent>.copy(rows) { row in "\(row.date)\t\(row.payee)\t\(row.amount)" }
        case .skippedLines(let rows):
            Binding.list(rows, ImportEvent.list)
            Binding<ImportEvent>.copy(rows) { row in "Line \(row.line): \(row.reason)" }
        case .notes(let rows):
            Binding.list(rows, ImportEvent.list)
            Binding<ImportEvent>.copy(rows, as: \.text)
        case .columns(let rows):
            Binding.list(rows, ImportEvent.list)
            Binding<ImportEvent>.copy(rows, as: \.name)
        }
    }

    private func box(for preview: ImportViewState.Preview) -> some Element {
        Border(preview.title) {
            for row in preview.rows {
                row.line
            }
            if let tally = preview.tally {
                Text(tally, .muted)
            }
        }
    }

    private func newRows(_ rows: Rows<StatementRow>, whenEmpty: String) -> some Element {
        SplitView(detailTitle: rows.selected?.payee) {
            Table(rows, empty: EmptyState(whenEmpty)) {
                Column(state.headings.date, \.date)
                Column(state.headings.payee, \.payee, .fill)
                Column("Category", \.category)
                Column(state.headings.amount, \.amount, .right, style: \.style)
            }
        } detail: {
            DetailList(rows.selected?.details ?? [])
            if !state.roles.isEmpty {
                Paragraph("\nThe file's columns", .strong)
                DetailList(state.roles)
            }
        }
    }

    private func columns(_ rows: Rows<ImportViewState.FileColumn>) -> some Element {
        SplitView(detailTitle: rows.selected?.name) {
            Table(rows, empty: EmptyState("The file has no columns.")) {
                Column("#", \.number, .right)
                Column("Role", \.role) { column in column.isUsed ? .accent : .muted }
                Column("Heading", \.name)
                Column("First cells", \.firstCells, .fill) { _ in .muted }
            }
        } detail: {
            Paragraph((rows.selected?.explanation ?? "") + "\n")
            for example in rows.selected?.examples ?? [] {
                Paragraph(example, .muted)
            }
        }
    }
}

extension ImportViewState.FileColumn {
    fileprivate var firstCells: String { examples.joined(separator: " · ") }
}

extension StatementRow {
    fileprivate var style: Style { isMoneyIn ? .good : .plain }

    fileprivate var details: [Detail] {
        [
            Detail("Date", date),
            Detail("Amount", amount),
            Detail("Category", category),
            Detail("Note", note),
            Detail("Bank's text", banksText),
        ]
    }

    /// The row on its own, outside a table.
    var line: HStack {
        HStack {
            Text(date)
            Frame(width: .fill) { Text(payee) }
            Text(amount, style)
        }
    }
}
