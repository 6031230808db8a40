import CorePresentation

/// A transaction as an import or a likely transfer shows it.
struct StatementRow {
    let date: String
    let payee: String
    let category: String
    let amount: String
    let isMoneyIn: Bool
    let note: String
    /// The bank's whole text, or empty text where that is the payee.
    let banksText: String

    init(_ transaction: Transaction) {
        date = transaction.date.description
        payee = transaction.payee
        category = transaction.splits.isEmpty ? (transaction.category ?? "") : "Split"
        amount = transaction.amount.grouped
        isMoneyIn = transaction.amount.minorUnits > 0
        note = transaction.note
        banksText = transaction.originalPayee == payee ? "" : transaction.originalPayee ?? ""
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
        /// What the whole file comes to, where the answers differ only in some of its rows.
        var tally: String?
    }

    /// A line that gave no transaction.
    struct SkippedRow {
        let line: String
        let reason: String
    }

    /// One of the file's own columns, under its role.
    struct FileColumn {
        let number: String
        let name: String
        let role: String
        let isUsed: Bool
        let examples: [String]
        let explanation: String
    }

    /// The headings of the new rows, with the file's own where they differ: `Payee (Empfänger)`.
    struct Headings {
        var date = "Date"
        var payee = "Payee"
        var amount = "Amount"
    }

    /// One of the lists of an outcome.
    struct Tab {
        let list: OutcomeList
        let title: String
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
        case columns(Rows<FileColumn>)
    }

    let title: String
    var content: Content
    var heading = ""
    /// The sentences to show below the list.
    var notes: [String] = []
    /// What proceeding does now, or `nil` if there is nothing to do.
    var proceedLabel: String?
    var tabs: [Tab] = []
    var selectedTab = 0
    /// The list after this one, or `nil` if there is no other.
    var nextTab: Tab?
    /// Which of the file's columns has each role.
    var roles: [Detail] = []
    var headings = Headings()
    var offersRoleChange = false
    var offersOptions = true
    /// Whether the question is about lookalikes, which can be answered one at a time.
    var offersRowByRow = false
    /// Says that likely transfers were found, or is `nil` if none were.
    var transfersNote: String?
}
