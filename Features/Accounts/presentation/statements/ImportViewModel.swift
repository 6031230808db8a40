import CorePresentation

/// Words each step of an import.
struct ImportViewModel: ViewModel {
    /// More than these would leave a small screen no room for its list.
    private static let mostPreviewRows = 8
    private static let mostNotesBelowList = 4

    let store: Store<ImportReducer>

    var viewState: ImportViewState {
        var view = ImportViewState(
            title: "Import into \(store.state.request.account)",
            content: .waiting("Reading…")
        )
        switch store.state.step {
        case .reading:
            view.offersOptions = false
        case .importing:
            view.content = .waiting("Importing…")
            view.offersOptions = false
        case .failed(let error):
            view.content = .failed(error.message)
        case .question(let question):
            show(question, in: &view)
        case .unreadable(let lines):
            showUnreadable(lines, in: &view)
        case .preview(let outcome):
            show(outcome, in: &view)
            view.heading = "To import: \(outcome.counts)."
            view.proceedLabel = "import"
            view.offersRoleChange = !outcome.columns.columns.isEmpty
        case .done(let outcome):
            show(outcome, in: &view)
            view.heading = "Imported: \(outcome.counts)."
            view.proceedLabel = "close"
            view.offersOptions = false
            view.transfersNote = outcome.likelyTransfers > 0 ? outcome.transfersText : nil
        }
        return view
    }

    private func show(_ question: StatementQuestion, in view: inout ImportViewState) {
        let choices = store.state.choices.rows { item in
            let choice = item.value
            let firstRow = choice.previewLines.first ?? ""
            return ImportViewState.Choice(label: choice.answer.label, firstRow: firstRow)
        }
        let selected = store.state.choices.selected?.value
        let rows = selected?.preview ?? []
        let preview = ImportViewState.Preview(
            title: rows.count > Self.mostPreviewRows ? "Preview of the first rows" : "Preview",
            rows: rows.prefix(Self.mostPreviewRows).map(StatementRow.init),
            tally: selected?.tally?.text
        )

        view.content = .question(choices, preview)
        view.heading = question.text
        view.proceedLabel = "choose"
        view.offersRowByRow = !question.lookalikes.isEmpty
        if let advice = question.advice {
            view.notes = ["\(advice) The options let you do that."]
        }
    }

    private func showUnreadable(_ lines: [SkippedLine], in view: inout ImportViewState) {
        view.content = .skippedLines(skippedRows)
        view.heading = """
            \(lines.count.counting("line")) cannot be read. Go on without, or go back and mend \
            the file.
            """
        view.proceedLabel = "go on without"
    }

    private func show(_ outcome: ImportOutcome, in view: inout ImportViewState) {
        let state = store.state
        view.tabs = state.lists.map { tab(for: $0, in: outcome) }
        view.selectedTab = state.lists.firstIndex(of: state.list) ?? 0
        view.nextTab = state.nextList.map { tab(for: $0, in: outcome) }
        view.roles = outcome.columns.columns.compactMap { column in
            column.role.map { role in Detail(role.rawValue, column.name) }
        }
        view.headings = ImportViewState.Headings(
            date: outcome.columns.heading(for: .date),
            payee: outcome.columns.heading(for: .payee),
            amount: outcome.columns.heading(for: .amount)
        )

        switch state.list {
        case .newRows:
            let whenEmpty =
                outcome.corrections.isEmpty
                ? "The books already have all of this statement." : "There are no new rows."
            view.content = .newRows(
                state.newRows.rows { StatementRow($0.value) },
                whenEmpty: whenEmpty
            )
            view.notes = first(of: outcome.noteTexts)
            if outcome.imported > outcome.preview.count {
                view.notes.append("The first \(outcome.preview.count.grouped) are shown.")
            }
        case .skippedLines:
            view.content = .skippedLines(skippedRows)
            view.notes = first(of: outcome.noteTexts)
        case .notes:
            view.content = .notes(state.notes.rows { ImportViewState.Note(text: $0.value) })
            // The list cuts a long note short, so the selected one is also shown whole.
            view.notes = state.notes.selected.map { [$0.value] } ?? []
        case .columns:
            view.content = .columns(state.columns.rows { ImportViewState.FileColumn($0.value) })
        }
    }

    private func first(of notes: [String]) -> [String] {
        let hiddenCount = notes.count - Self.mostNotesBelowList
        guard hiddenCount > 0 else { return notes }

        let rest = "The list of notes has \(hiddenCount.grouped) more."
        return notes.prefix(Self.mostNotesBelowList) + [rest]
    }

    private func tab(for list: OutcomeList, in outcome: ImportOutcome) -> ImportViewState.Tab {
        let noun =
            switch list {
            case .newRows: "new row"
            case .skippedLines: "skipped line"
            case .notes: "note"
            case .columns: "column"
            }
        return ImportViewState.Tab(list: list, title: outcome.count(of: list).counting(noun))
    }

    private var skippedRows: Rows<ImportViewState.SkippedRow> {
        store.state.skippedLines.rows { item in
            ImportViewState.SkippedRow(line: "\(item.value.line)", reason: item.value.reason.text)
        }
    }
}

extension ImportViewState.FileColumn {
    init(_ column: ColumnReading.Column) {
        number = "\(column.number)"
        name = column.name
        role = column.roleText
        isUsed = column.role != nil
        examples = column.examples
        explanation = column.role?.explanation ?? "It does not change the books."
    }
}
