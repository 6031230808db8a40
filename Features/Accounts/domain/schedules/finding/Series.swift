import CoreDomain

/// Transactions that look like one bill, or one kind of pay.
///
/// A bill keeps to its date or to its amount. Shopping keeps to neither, or only to a weekday:
///
///     Netflix  15.49  15.49  17.99, on the 7th        is a series
///     Power    92.10  131.45  88.02, around the 9th  is a series
///     Grocer   84.12  91.30  78.55, each Saturday     is not
struct Series {
    /// A year of monthly bills shows the pattern, and older ones may have had another.
    private static let mostRows = 12
    /// A monthly bill that has moved to another day is found again after this many.
    private static let rowsAfterMove = 4
    /// With fewer transactions than this, chance could put them all near their dates.
    private static let enoughForLooseDates = 6
    /// The average number of days off, for dates that a machine keeps.
    private static let strictDaysOff = 1.0
    /// A bill that is charged to a card is on its very day more often than not, even on weekends.
    private static let cardDaysOff = 0.7
    /// The average for dates that wander, as those of meter readings do.
    private static let looseDaysOff = 2.5

    let rhythm: Rhythm

    var rows: [Transaction] { rhythm.rows }
    var frequency: Recurrence.Frequency { rhythm.recurrence.frequency }

    /// Whether the amount changes more often than not. A price rise is a single change.
    var varies: Bool {
        let changeCount = zip(rows, rows.dropFirst()).count { earlier, later in
            earlier.amount != later.amount
        }
        return changeCount * 2 > rows.count - 1
    }

    /// The amount to expect: the latest price, or the middle one of the last three amounts where
    /// they vary or the latest is a one-off, such as a bonus.
    var amount: Money? {
        let amounts = rows.suffix(3).map(\.amount)
        guard let latest = amounts.last, amounts.count == 3 else { return amounts.last }
        let isPrice = !varies && latest.isWithin(SeriesFinder.largestRise, of: amounts[1])
        guard !isPrice else { return latest }
        return amounts.sorted { first, second in first.minorUnits < second.minorUnits }[1]
    }

    /// Takes transactions that go the same way, oldest first.
    init?(_ rows: [Transaction]) {
        if let series = Series(keptBy: rows.suffix(Self.mostRows)) {
            self = series
        } else if rows.count > Self.rowsAfterMove,
            let series = Series(keptBy: rows.suffix(Self.rowsAfterMove)),
            series.frequency == .month,
            !series.varies,
            series.rhythm.daysOff == 0
        {
            self = series
        } else {
            return nil
        }
    }

    private init?(keptBy rows: ArraySlice<Transaction>) {
        guard let rhythm = Rhythm.best(for: Array(rows)) else { return nil }
        self.rhythm = rhythm
        guard hasEnoughRows, keepsItsDates, !looksLikeShopping else { return nil }
    }

    private var hasEnoughRows: Bool {
        switch frequency {
        case .week, .twoWeeks:
            return rows.count >= 4
        case .month, .quarter:
            return rows.count >= (hasCloseAmounts ? 3 : 4)
        case .year:
            return rows.count >= 2 && hasCloseAmounts
        }
    }

    private var hasCloseAmounts: Bool {
        zip(rows, rows.dropFirst()).allSatisfy { earlier, later in
            earlier.amount.isWithin(SettlementJudge.usualChange, of: later.amount)
        }
    }

    private var keepsItsDates: Bool {
        let mayWander = frequency.months != nil && rows.count >= Self.enoughForLooseDates
        let isRare = frequency == .quarter || frequency == .year
        let isLoose = mayWander || (isRare && !varies)
        return rhythm.daysOff <= (isLoose ? Self.looseDaysOff : Self.strictDaysOff)
    }

    /// Money out that varies is shopping if it comes by the week, always on one weekday, or
    /// loosely and on weekends too, when no bank collects a bill.
    private var looksLikeShopping: Bool {
        guard varies, rows.contains(where: { $0.amount.minorUnits < 0 }) else { return false }
        guard frequency.months != nil else { return true }

        let days = rows.map(\.date)
        let keepsOneWeekday = frequency == .month && Set(days.map(\.weekday)).count == 1
        let wandersOverWeekends =
            days.contains(where: \.isWeekend) && rhythm.daysOffCountingWeekends > Self.cardDaysOff
        return keepsOneWeekday || wandersOverWeekends
    }
}
