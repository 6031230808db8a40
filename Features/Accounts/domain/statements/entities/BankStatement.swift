import CoreDomain

/// What a bank says happened in one account, whether it came as a file or from a server.
struct BankStatement: Equatable, Sendable {
    /// One transaction in the bank's words.
    struct Row: Equatable, Sendable {
        var date: CalendarDay
        /// In minor units. Money out is negative.
        var amount: Int
        var payee: String
        /// The bank's whole text. It is empty where that is the payee itself.
        var originalPayee = ""
        var note = ""
        /// The bank's own id, which may be empty or reused.
        var bankID = ""
        /// Stands for the bank's wording, and is the same in every statement that has this row.
        var fingerprint: Fingerprint
        /// Only files of the user's own categories give one. A bank's would crowd out the rules.
        var category: String?
        var splits: [Transaction.Split] = []
        var status = Transaction.Status.cleared
        var correction: Correction?
        /// The cells of its line in a CSV file, any of which may once have been its payee. They
        /// are not kept where the payee is the line's only text.
        var cells: [String] = []

        /// The texts that an earlier import may have taken for its payee.
        var possiblePayees: [String] { cells.isEmpty ? [payee] : cells }
    }

    /// Says that a row replaces or deletes one that the bank sent before.
    struct Correction: Equatable, Sendable {
        enum Action: String, Sendable {
            case replace, delete
        }

        /// The bank's id for the earlier row.
        let correctedID: String
        let action: Action
    }

    /// What an account held on a day.
    struct Balance: Equatable, Sendable {
        let date: CalendarDay
        let amount: Money
    }

    let origin: StatementOrigin
    /// Oldest first.
    var rows: [Row] = []
    var skipped: [SkippedLine] = []
    var warnings: [ImportWarning] = []
    var signs = SignEvidence.stated
    /// The account's balance, where the bank gives it apart from the rows.
    var closingBalance: Balance?
    /// The balance after the newest row, where the file gives one beside or below the rows.
    var lastBalance: Balance?
    /// The points on which the file allows several readings. The rows follow the first of each.
    var ambiguities: [Ambiguity] = []
    /// Like the ambiguities, but the first reading is so likely that the user is not asked.
    var presumptions: [Ambiguity] = []
    /// The answers to try if the rows do not add up to the balances.
    var otherReadings: [StatementAnswer] = []
    /// The answers that it was read with, but that fit nothing in the file.
    var unusedAnswers: [StatementAnswer] = []
    var columns = ColumnReading()
    /// The characters that earlier releases read in the place of this file's own.
    var misreadings: [[Unicode.Scalar: Unicode.Scalar]] = []
    /// Whether the user named its encoding. An earlier import may then have garbled its text.
    var hasNamedEncoding = false

    /// From the earliest row's day to the latest, or `nil` if there are no rows.
    var days: ClosedRange<CalendarDay>? {
        let dates = rows.lazy.map(\.date)
        guard let first = dates.min(), let last = dates.max() else { return nil }
        return first...last
    }

    /// Whether every row is positive, as when a column of directions was not understood.
    var isAllMoneyIn: Bool {
        signs != .stated && rows.count > 1 && rows.allSatisfy { $0.amount > 0 }
    }

    /// The warnings which say that the rows do not add up to the file's own balances. A line that
    /// cannot be read explains that, and is reported by itself.
    var balanceMismatches: [ImportWarning] {
        guard !skipped.contains(where: \.isUnreadable) else { return [] }
        return warnings.filter { $0.balanceBreakCount > 0 }
    }

    /// In how many places the rows do not add up to the file's own balances.
    var balanceBreakCount: Int {
        warnings.map(\.balanceBreakCount).reduce(0, +)
    }

    /// Card issuers often write purchases as positive, and purchases are most of a card's rows.
    func looksReversed(for account: Account) -> Bool {
        guard !rows.isEmpty else { return false }

        let positiveLead = rows.reduce(0) { lead, row in lead + row.amount.signum() }
        let isCard = account.kind == .card
        switch signs {
        case .stated, .plausible:
            return false
        case .unconfirmed, .followsBalance:
            return isCard && positiveLead >= 0
        case .unconfirmedOnCard:
            return isCard ? positiveLead >= 0 : positiveLead > 0
        case .negativeCardPayment:
            return isCard || positiveLead > 0
        case .doubtful:
            return true
        }
    }

    /// Reverses every sign. The closing balance is dropped, since its own sign is then unknown.
    mutating func invert() {
        for index in rows.indices {
            rows[index].amount.negate()
            rows[index].splits = rows[index].splits.map { split in
                Transaction.Split(category: split.category, amount: split.amount.negated)
            }
        }
        closingBalance = nil
        lastBalance = lastBalance.map { Balance(date: $0.date, amount: $0.amount.negated) }
    }
}

extension BankStatement.Row {
    /// The row as a transaction that is not saved yet.
    func transaction(in account: Account) -> Transaction {
        Transaction(
            accountID: account.id,
            accountName: account.name,
            date: date,
            amount: Money(amount, account.currency),
            payee: payee,
            category: category,
            note: note,
            status: status,
            splits: splits,
            originalPayee: originalPayee.isEmpty ? payee : originalPayee
        )
    }
}
