import CorePresentation

/// A file as the screen that imports several shows it.
struct BatchRow {
    let name: String
    let account: String
    /// What the file brings, or what it needs, in a few words.
    let status: String
    let isOpen: Bool
    let isLeftOut: Bool
    /// The whole of what there is to say about it.
    let notes: [String]
    private let newTransactions: [Transaction]

    init(_ entry: BatchEntry) {
        name = entry.name
        account = entry.request?.account ?? ""
        status = Self.status(of: entry)
        isOpen = entry.isOpen
        isLeftOut = entry.isLeftOut
        notes = entry.result.map(Self.notes) ?? []
        newTransactions = entry.result?.outcome?.preview ?? []
    }

    var newRows: [TransactionRow] {
        newTransactions.prefix(TransactionsPane.mostRows).map(TransactionRow.init(of:))
    }

    private static func status(of entry: BatchEntry) -> String {
        guard !entry.isLeftOut else { return "left out" }
        guard entry.request != nil else { return "needs an account" }

        switch entry.result {
        case nil:
            return "reading…"
        case .success(.finished(let outcome)):
            let warnings = outcome.warningTexts
            return outcome.counts + (warnings.isEmpty ? "" : ", \(warnings.count.counting("note"))")
        case .success(.needsAnswer):
            return "needs an answer"
        case .success(.hasUnreadableLines(let lines)):
            return "\(lines.count.counting("line")) cannot be read"
        case .failure:
            return "cannot be imported"
        }
    }

    private static func notes(on result: BatchResult.FileResult) -> [String] {
        switch result {
        case .success(.finished(let outcome)):
            outcome.warningTexts + outcome.correctionTexts + outcome.matches.map(\.text)
        case .success(.needsAnswer(let question)):
            [question.text]
        case .success(.hasUnreadableLines(let lines)):
            lines.map { skipped in "Line \(skipped.line): \(skipped.reason.text)." }
        case .failure(let error):
            [error.message]
        }
    }
}

/// What the screen that imports several files shows.
struct BatchViewState {
    let rows: Rows<BatchRow>
    var heading = ""
    /// What proceeding does now, or `nil` if there is nothing to do.
    var proceedLabel: String?
    /// Whether a file can be sent elsewhere or left out.
    var offersChanges = false
    var offersTransfers = false
}

/// Words each step of an import of several files.
struct BatchViewModel: ViewModel {
    let store: Store<BatchReducer>

    var viewState: BatchViewState {
        let state = store.state
        let totals = state.included.compactMap(\.result?.outcome).totalsText
        var view = BatchViewState(rows: state.list.rows(BatchRow.init))

        switch state.step {
        case .routing, .reading:
            view.heading = "Reading…"
        case .importing:
            view.heading = "Importing…"
        case .failed(let error):
            view.heading = error.message
            view.offersChanges = true
        case .reviewing where state.isReady:
            view.heading = "To import \(totals)."
            view.proceedLabel = "import"
            view.offersChanges = true
        case .reviewing:
            let openCount = state.entries.count(where: \.isOpen)
            let needs = openCount.counting("file needs", plural: "files need")
            view.heading = openCount > 0 ? "\(needs) your attention." : "Every file is left out."
            view.proceedLabel = openCount > 0 ? "settle" : nil
            view.offersChanges = true
        case .done(let transferCount):
            let transfers = " Found \(transferCount.counting("likely transfer"))."
            view.heading = "Imported \(totals)." + (transferCount > 0 ? transfers : "")
            view.proceedLabel = "close"
            view.offersTransfers = transferCount > 0
        }
        return view
    }
}

extension Picker<String> {
    /// Asks which account some files are for.
    init(accountFor entries: [BatchEntry]) {
        let subject = entries.count == 1 ? "is \(entries[0].name)" : "are \(entries.count) files"
        let candidates = entries.flatMap(\.candidates).distinct
        self.init(
            "Account",
            question: "Which account \(subject) for?",
            choices: candidates.map { name in Choice(name, answer: name) }
        )
    }
}
