import CoreDomain

/// What is expected in each account from today on, and the balances that follow.
///
///     forecast.shortOutlooks.first?.shortfall  // Checking goes to -35.00 on 2026-04-01
struct Forecast: Equatable, Sendable {
    /// A quarter shows every bill but the yearly ones.
    static let usualDays = 90
    /// Ten years is further than any of today's bills can be trusted.
    static let mostYears = 10

    /// One expected transaction.
    struct Entry: Equatable, Sendable {
        enum Source: String, Sendable {
            /// It is in the books already, with a date after today.
            case entered
            case scheduled
            /// It was due before today, and is still expected.
            case overdue
            /// The other side of the transfer is in the books, and this side is not.
            case inTransit = "in_transit"
        }

        let accountName: String
        let date: CalendarDay
        let payee: String
        let amount: Money
        let source: Source
        var scheduleID: Schedule.ID?
    }

    /// An entry, with the balance of its account after it.
    struct Line: Equatable, Sendable, Identifiable {
        /// Its place among its account's lines.
        let id: Int
        let entry: Entry
        let balance: Money
    }

    /// A balance at the end of a day.
    struct Point: Equatable, Sendable {
        let date: CalendarDay
        let balance: Money
    }

    /// The forecast of one account.
    struct Outlook: Equatable, Sendable {
        let account: Account
        /// The balance without the transactions that are dated after today.
        let balanceToday: Money
        let lines: [Line]
        /// One for today, and one for each later day that has an entry. What is overdue counts
        /// today, because it can leave at any moment.
        let points: [Point]

        var closingBalance: Money { lines.last?.balance ?? balanceToday }

        var lowest: Point? {
            points.min { first, second in first.balance.minorUnits < second.balance.minorUnits }
        }

        var highest: Point? {
            points.max { first, second in first.balance.minorUnits < second.balance.minorUnits }
        }

        /// The first day that ends below zero. A card or a loan is meant to be there.
        var shortfall: Point? {
            guard !account.kind.isLiability else { return nil }
            return points.first { $0.balance.minorUnits < 0 }
        }
    }

    let today: CalendarDay
    let lastDay: CalendarDay
    let outlooks: [Outlook]

    /// The lines of all accounts, oldest first.
    var lines: [Line] {
        outlooks.flatMap(\.lines).sorted { first, second in first.entry.date < second.entry.date }
    }

    /// The accounts that go below zero, the soonest first.
    var shortOutlooks: [Outlook] {
        outlooks.filter { $0.shortfall != nil }.sorted { first, second in
            (first.shortfall?.date ?? today) < (second.shortfall?.date ?? today)
        }
    }

    /// The given day, if a forecast can end on it, or else the usual one.
    static func lastDay(
        _ given: CalendarDay?,
        today: CalendarDay
    ) throws(AccountsError) -> CalendarDay {
        guard let given else { return today.adding(days: usualDays) }
        let furthest = Recurrence(.year, from: today).date(at: mostYears) ?? today
        guard given >= today else { throw .schedule(.forecastInPast) }
        guard given <= furthest else { throw .schedule(.forecastTooFar(furthest: furthest)) }
        return given
    }
}

extension Forecast.Outlook {
    /// Puts the entries in order, and adds them up. Within a day, money in comes first, so that no
    /// line is below zero unless the day ends there.
    init(
        of account: Account,
        balanceToday: Money,
        entries: [Forecast.Entry],
        today: CalendarDay
    ) throws(AccountsError) {
        let ordered = entries.sorted { first, second in
            guard first.date == second.date else { return first.date < second.date }
            return first.amount.minorUnits > second.amount.minorUnits
        }

        var balance = balanceToday
        var lines: [Forecast.Line] = []
        var points = [Forecast.Point(date: today, balance: balance)]
        for entry in ordered {
            balance = Money(balance.minorUnits + entry.amount.minorUnits, balance.currency)
            guard abs(balance.minorUnits) < Money.booksLimit else { throw .tooLarge }
            lines.append(Forecast.Line(id: lines.count, entry: entry, balance: balance))

            let day = max(entry.date, today)
            if points.last?.date == day {
                points.removeLast()
            }
            points.append(Forecast.Point(date: day, balance: balance))
        }
        self.init(account: account, balanceToday: balanceToday, lines: lines, points: points)
    }
}
