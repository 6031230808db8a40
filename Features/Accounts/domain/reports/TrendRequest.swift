import CoreDomain

/// Says which trend is wanted.
///
///     TrendRequest(step: .quarter, grouping: .payee, category: "Food")
struct TrendRequest: Equatable, Sendable {
    /// The length of a column.
    enum Step: String, CaseIterable, Sendable {
        case month, quarter, year

        var months: Int {
            switch self {
            case .month: 1
            case .quarter: 3
            case .year: Month.monthsInYear
            }
        }

        /// How many columns a trend has if no first month is given. Each count is enough to
        /// compare a period with the same one a year before, or to see a direction.
        var usualCount: Int {
            switch self {
            case .month: 12
            case .quarter: 8
            case .year: 5
            }
        }
    }

    /// What a row stands for.
    enum Grouping: String, CaseIterable, Sendable {
        case category, payee, tag, account
    }

    /// Nobody's books are this long, so a longer range is a mistyped year.
    static let mostYears = 100

    /// With no first month, the trend goes back by the step's `usualCount`.
    var from: Month?
    /// With no last month, the trend ends with this one.
    var to: Month?
    var step = Step.month
    var grouping = Grouping.category
    /// Only this category and those inside it count. Empty text stands for all.
    var category = ""
    /// With no currency, each has a trend of its own.
    var currency: Currency?

    /// The columns, oldest first. Quarters and years are the calendar's, so the first and the last
    /// may be cut short.
    func periods(today: CalendarDay) throws(AccountsError) -> [TrendPeriod] {
        let thisMonth = Month(of: today)
        let last = to ?? max(thisMonth, from ?? thisMonth)
        let lastNumber = last.ordinal / step.months
        let first = from ?? Month(ordinal: (lastNumber - step.usualCount + 1) * step.months)

        guard first <= last else { throw .report(.backwardsRange) }
        guard last.ordinal - first.ordinal < Self.mostYears * Month.monthsInYear else {
            throw .report(.rangeTooLong)
        }
        return (first.ordinal / step.months...lastNumber).map { number in
            let start = number * step.months
            return TrendPeriod(
                step: step,
                first: max(first, Month(ordinal: start)),
                last: min(last, Month(ordinal: start + step.months - 1))
            )
        }
    }

    /// The same request, a number of steps later. `periods` supplies the ends that it leaves open.
    func moved(by steps: Int, from periods: [TrendPeriod]) -> TrendRequest {
        guard let first = from ?? periods.first?.first, let last = to ?? periods.last?.last else {
            return self
        }
        var moved = self
        moved.from = Month(ordinal: first.ordinal + steps * step.months)
        moved.to = Month(ordinal: last.ordinal + steps * step.months)
        return moved
    }
}

/// One column of a trend.
struct TrendPeriod: Equatable, Sendable {
    let step: TrendRequest.Step
    let first: Month
    let last: Month

    /// Whether the trend's range leaves out some months of the quarter or the year.
    var isCutShort: Bool { last.ordinal - first.ordinal + 1 < step.months }

    /// How many columns after this one the day falls.
    func distance(to day: CalendarDay) -> Int {
        Month.ordinal(ofMonthWith: day) / step.months - first.ordinal / step.months
    }
}
