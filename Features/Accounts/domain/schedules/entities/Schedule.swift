import CoreDomain

/// A bill, a pay cheque or a transfer that repeats.
///
///     Schedule(
///         account: checking,
///         amount: Money(-120_000, .standard),
///         payee: "Rent",
///         recurrence: Recurrence(.month, from: firstOfMay)
///     )
///
/// It does not store which of its dates are paid: `ScheduleSettler` works that out from the
/// transactions. It stores only what the user has said about a date, as a `Decision`.
struct Schedule: Equatable, Sendable, Identifiable {
    /// A household has a few dozen. Each one is compared with its account's transactions.
    static let most = 1000

    /// An account, as far as a schedule needs to know it.
    struct Party: Equatable, Sendable {
        let id: Account.ID
        let name: String
        let isClosed: Bool
    }

    /// What the user has said about one due date.
    struct Decision: Hashable, Sendable {
        enum Kind: String, CaseIterable, Sendable {
            /// Nothing is expected for the date.
            case skipped
            /// The transaction settles the date, for as long as it exists.
            case settled
            /// The transaction never settles this schedule.
            case refused
        }

        let kind: Kind
        let due: CalendarDay
        /// It is `nil` for a skip.
        var transactionID: Transaction.ID?
    }

    /// What a schedule does to one account. A transfer has two sides, and anything else has one.
    struct Side: Equatable, Sendable {
        let account: Party
        let amount: Money
        let otherAccount: Party?
    }

    /// It is zero until the schedule is saved.
    var id = 0
    var account: Party
    /// Money out is negative, and so is a transfer.
    var amount: Money
    var payee: String
    var recurrence: Recurrence
    /// No date comes after this day.
    var end: CalendarDay?
    var category: String?
    /// The account that a transfer goes to.
    var target: Party?
    /// What the bank calls the payee. It is empty unless that differs.
    var bankText = ""
    /// Whether the amount is only an estimate, as for electricity or a card's balance.
    var varies = false
    var decisions: [Decision] = []

    var isSaved: Bool { id != 0 }

    /// A closed account takes no transactions, so nothing is expected until it is reopened.
    var isPaused: Bool { account.isClosed || target?.isClosed == true }

    var sides: [Side] {
        let own = Side(account: account, amount: amount, otherAccount: target)
        guard let target else { return [own] }
        return [own, Side(account: target, amount: amount.negated, otherAccount: account)]
    }

    /// Its due dates from `day` on.
    func dates(from day: CalendarDay) -> some Sequence<CalendarDay> {
        recurrence.dates(from: day).lazy.prefix { [end] date in date <= end ?? date }
    }

    func isDue(on day: CalendarDay) -> Bool {
        dates(from: day).first { _ in true } == day
    }
}

extension Schedule.Party {
    init(_ account: Account) {
        self.init(id: account.id, name: account.name, isClosed: account.isClosed)
    }
}
