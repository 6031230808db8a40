import CorePresentation

struct StatementRow {
    let date: String
    let payee: String
    let category: String
    let amount: String
    let isMoneyIn: Bool

    init(_ transaction: Transaction) {
        (date, payee, amount) = (
            transaction.date.description, transaction.payee, transaction.amount.grouped
        )
        category = transaction.splits.isEmpty ? transaction.category ?? "" : "Split"
        isMoneyIn = transaction.amount.minorUnits > 0
    }
}

struct SkippedRow {
    let line: String
    let reason: String

    init(_ skipped: SkippedLine) { (line, reason) = (String(skipped.line), skipped.reason.text) }
}

struct ImportViewState {
    struct Choice {
        let label: String
        let firstRow: String
    }

    enum Content {
        case waiting(String)
        case failed(String)
        case question(Rows<Choice>, preview: [StatementRow])
        case rows(Rows<StatementRow>)
        case skipped(Rows<SkippedRow>)
    }

    let title: String
    var content: Content
    var heading = ""
    var warnings: [String] = []
    /// What Enter and Tab do now, or empty text for nothing.
    var proceed = ""
    var toggle = ""
    var offersOptions = true
    var offersTransfers = false
}

struct ImportViewModel: ViewModel {
    let store: Store<ImportReducer>

    var viewState: ImportViewState {
        let lines = store.state.lines
        var state = ImportViewState(
            title: "Import into \(store.state.request.account)",
            content: .waiting("Reading…")
        )
        switch store.state.step {
        case .reading: state.offersOptions = false
        case .importing: (state.content, state.offersOptions) = (.waiting("Importing…"), false)
        case .failed(let error): state.content = .failed(error.message)
        case .question(let question):
            let choices = lines.rows { ImportViewState.Choice(question.choices[$0.id]) }
            let preview = lines.selected.map { question.choices[$0.id].preview } ?? []
            state.content = .question(choices, preview: preview.prefix(8).map(StatementRow.init))
            (state.heading, state.proceed) = (question.text, "choose")
        case .unreadable(let skipped):
            state.content = .skipped(lines.rows { SkippedRow(skipped[$0.id]) })
            state.heading =
                "\(skipped.count.counting("line")) cannot be read. Go on without, or go back and mend the file."
            state.proceed = "go on without"
        case .preview(let outcome):
            show(outcome, in: &state)
            (state.heading, state.proceed) = ("To import: \(outcome.counts).", "import")
        case .done(let outcome):
            show(outcome, in: &state)
            (state.heading, state.proceed, state.offersOptions) = (
                "Imported: \(outcome.counts).", "close", false
            )
            state.offersTransfers = outcome.likelyTransfers > 0
            if state.offersTransfers {
                state.warnings.append("\(outcome.transfersText) Press p to pair.")
            }
        }
        return state
    }

    private func show(_ outcome: ImportOutcome, in state: inout ImportViewState) {
        let (lines, showsSkipped) = (store.state.lines, store.state.showsSkipped)
        state.content =
            showsSkipped
            ? .skipped(lines.rows { SkippedRow(outcome.skipped[$0.id]) })
            : .rows(lines.rows { StatementRow(outcome.preview[$0.id]) })
        state.toggle =
            showsSkipped
            ? "new rows"
            : outcome.skipped.isEmpty ? "" : outcome.skipped.count.counting("skipped line")
        state.warnings = outcome.warnings.prefix(4).map(\.text)
        if outcome.imported > outcome.preview.count {
            state.warnings.append("The first \(outcome.preview.count.grouped) are shown.")
        }
    }
}

extension ImportViewState.Choice {
    fileprivate init(_ choice: StatementQuestion.Choice) {
        self.init(label: choice.answer.label, firstRow: choice.previewLines.first ?? "")
    }
}
