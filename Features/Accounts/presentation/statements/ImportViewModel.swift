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
        case .done(let outcome):
            show(outcome, in: &view)
            view.heading = "Imported: \(outcome.counts)."
            view.proceedLabel = "close"
            view.offersOptions = false
            view.transfersNote = outcome.likelyTransfers > 0 ? outcome.transfersText : nil
        }
        return view
    }

    private var positions: ListState<ImportReducer.Position> { store.state.positions }

    private func show(_ question: StatementQuestion, in view: inout ImportViewState) {
        let choices = positions.rows { position in
            let choice = question.choices[position.id]
            let firstRow = choice.previewLines.first ?? ""
            return ImportViewState.Choice(label: choice.answer.label, firstRow: firstRow)
        }
        let rows = positions.selected.map { question.choices[$0.id].preview } ?? []
        let preview = ImportViewState.Preview(
            title: rows.count > Self.mostPreviewRows ? "Preview of the first rows" : "Preview",
            rows: rows.prefix(Self.mostPreviewRows).map(StatementRow.init)
        )

        view.content = .question(choices, preview)
        view.heading = question.text
        view.proceedLabel = "choose"
        view.offersRowByRow = !question.lookalikes.isEmpty
        if question.topic == .columns {
            view.notes = ["If none of these is right, name the columns in the options."]
        }
    }

    private func showUnreadable(_ lines: [SkippedLine], in view: inout ImportViewState) {
        view.content = .skippedLines(rows(of: lines))
        view.heading = """
            \(lines.count.counting("line")) cannot be read. Go on without, or go back and mend \
            the file.
            """
        view.proceedLabel = "go on without"
    }

    private func show(_ outcome: ImportOutcome, in view: inout ImportViewState) {
        let notes = outcome.warningTexts + outcome.correctionTexts + outcome.matches.map(\.text)
        view.nextListLabel = store.state.nextList.map { label(of: $0, in: outcome) }

        switch store.state.list {
        case .newRows:
            let rows = positions.rows { StatementRow(outcome.preview[$0.id]) }
            let whenEmpty =
                outcome.corrections.isEmpty
                ? "The books already have all of this statement." : "There are no new rows."
            view.content = .newRows(rows, whenEmpty: whenEmpty)
            view.notes = first(of: notes)
            if outcome.imported > outcome.preview.count {
                view.notes.append("The first \(outcome.preview.count.grouped) are shown.")
            }
        case .skippedLines:
            view.content = .skippedLines(rows(of: outcome.skipped))
            view.notes = first(of: notes)
        case .notes:
            view.content = .notes(positions.rows { ImportViewState.Note(text: notes[$0.id]) })
            // The list cuts a long note short, so the selected one is also shown whole.
            view.notes = positions.selected.map { [notes[$0.id]] } ?? []
        }
    }

    private func first(of notes: [String]) -> [String] {
        let hiddenCount = notes.count - Self.mostNotesBelowList
        guard hiddenCount > 0 else { return notes }

        let rest = "The list of notes has \(hiddenCount.grouped) more."
        return notes.prefix(Self.mostNotesBelowList) + [rest]
    }

    private func label(of list: ImportReducer.OutcomeList, in outcome: ImportOutcome) -> String {
        switch list {
        case .newRows: "new rows"
        case .skippedLines: outcome.count(of: list).counting("skipped line")
        case .notes: outcome.count(of: list).counting("note")
        }
    }

    private func rows(of lines: [SkippedLine]) -> Rows<ImportViewState.SkippedRow> {
        positions.rows { position in
            let skipped = lines[position.id]
            return ImportViewState.SkippedRow(line: "\(skipped.line)", reason: skipped.reason.text)
        }
    }
}
