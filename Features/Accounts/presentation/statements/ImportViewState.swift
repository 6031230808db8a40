import CorePresentation

/// A transaction as an import or a likely transfer shows it.
struct StatementRow {
    let date: String
    let payee: String
    let category: String
    let amount: String
    let isMoneyIn: Bool

    init(_ transaction: Transaction) {
        date = transaction.date.description
        payee = transaction.payee
        category = transaction.splits.isEmpty ? (transaction.category ?? "") : "Split"
        amount = transaction.amount.grouped
        isMoneyIn = transaction.amount.minorUnits > 0
    }
}

/// What the import screen shows.
struct ImportViewState {
    /// One answer to the question.
    struct Choice {
        let label: String
        let firstRow: String
    }

    /// The first rows as the selected answer would read them.
    struct Preview {
        let title: String
        let rows: [StatementRow]
    }

    /// A line that gave no transaction.
    struct SkippedRow {
        let line: String
        let reason: String
    }

    /// A correction or a warning.
    struct Note {
        let text: String
    }

    enum Content {
        case waiting(String)
        case failed(String)
        case question(Rows<Choice>, Preview)
        case newRows(Rows<StatementRow>, whenEmpty: String)
        case skippedLines(Rows<SkippedRow>)
        case notes(Rows<Note>)
    }

    let title: String
    var content: Content
    var heading = ""
    /// The sentences to show below the list.
    var notes: [String] = []
    /// What proceeding does now, or `nil` if there is nothing to do.
    var proceedLabel: String?
    /// The name of the next list, or `nil` if there is no other.
    var nextListLabel: String?
    var offersOptions = true
    /// Whether the question is about lookalikes, which can be answered one at a time.
    var offersRowByRow = false
    /// Says that likely transfers were found, or is `nil` if none were.
    var transfersNote: String?
}
