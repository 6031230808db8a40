import CoreDomain

/// What a bank says happened in one account, whether it came as a file or from a server.
struct BankStatement: Equatable, Sendable {
    struct Row: Equatable, Sendable {
        var date: CalendarDay
        /// In minor units. Money out is negative.
        var amount: Int
        var payee: String
        var note = ""
        /// The bank's own id, which may be empty or reused.
        var bankID = ""
        /// Stands for the bank's wording, and is the same in every statement that has this row.
        var fingerprint: Fingerprint
        /// Only from files that hold a user's own categories. A bank's would crowd out the rules.
        var category: String?
        var splits: [Transaction.Split] = []
        var status = Transaction.Status.cleared

        var wording: MatchKey { MatchKey(date, amount, fingerprint) }
    }

    struct Balance: Equatable, Sendable {
        let date: CalendarDay
        let amount: Money
    }

    /// What the file shows about the direction of its amounts.
    enum Signs: Sendable {
        /// Words such as "debit" give it.
        case stated
        /// Only plus and minus give it, and the payees agree with them.
        case plausible
        /// Only plus and minus give it.
        case bare
        /// Only plus and minus give it, and the file is a card's.
        case bareOnCard
        /// Only plus and minus give it, and a card's "thank you" for a payment is negative.
        case thanksForMoneyOut
        /// Something in the file speaks against the signs as written.
        case doubtful
    }

    let origin: StatementOrigin
    /// Oldest first.
    var rows: [Row] = []
    var skipped: [SkippedLine] = []
    var warnings: [ImportWarning] = []
    var signs = Signs.stated
    /// The account's balance, where the bank gives it apart from the rows.
    var closing: Balance?
    /// The answers to each thing that the file left open. The rows are as the first answer has them.
    var doubts: [[StatementAnswer]] = []

    var days: ClosedRange<CalendarDay>? {
        guard let first = rows.lazy.map(\.date).min(), let last = rows.lazy.map(\.date).max() else {
            return nil
        }
        return first...last
    }

    /// Card issuers often write purchases as positive, and purchases are most of a card's rows.
    func looksReversed(for account: Account) -> Bool {
        let lead = rows.reduce(0) { $0 + $1.amount.signum() }
        return switch signs {
        case .stated, .plausible: false
        case .bare, .bareOnCard:
            account.kind == .card ? lead >= 0 : signs == .bareOnCard && lead > 0
        case .thanksForMoneyOut: account.kind == .card || lead > 0
        case .doubtful: true
        }
    }

    /// Which suggests a column of directions that was not understood.
    var isAllMoneyIn: Bool {
        signs != .stated && rows.count > 1 && rows.allSatisfy { $0.amount > 0 }
    }

    mutating func invert() {
        for index in rows.indices {
            rows[index].amount.negate()
            rows[index].splits = rows[index].splits.map {
                .init(category: $0.category, amount: $0.amount.negated)
            }
        }
        closing = nil
    }
}
