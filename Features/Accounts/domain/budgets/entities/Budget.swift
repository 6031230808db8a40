/// What may be spent on a category, month by month.
///
///     var food = Budget(category: "Food", limit: dollars400)
///     food.set(dollars600, for: .only(december))
///     food.amount(in: january)  // 400.00 USD
struct Budget: Equatable, Sendable, Identifiable {
    /// A category has at most one budget in each currency.
    struct ID: Hashable, Sendable {
        let category: String
        let currency: Currency
    }

    /// What changes for a budget in one month. A part that does not change is `nil`.
    struct MonthChange: Equatable, Sendable {
        /// The amount from this month on. Zero ends the budget.
        var amountOnward: Money?
        /// The amount of this month alone. It is negative if carried money was moved away.
        var amountOnce: Money?
        /// Whether the budget rolls over from this month on.
        var rollsOver: Bool?
    }

    var category: String
    /// The amount of every month before the first change. It is zero if the budget starts later.
    var limit: Money
    var changes: [Month: MonthChange] = [:]
    /// Whether a budget for Food also counts Food:Groceries, unless that has its own.
    var coversSubcategories = true

    var id: ID { ID(category: category, currency: currency) }
    var currency: Currency { limit.currency }

    /// Oldest first.
    var monthsWithOwnAmount: [Month] {
        changes.filter { $0.value.amountOnce != nil }.keys.sorted()
    }

    /// A month's amount, or `nil` if the budget has not started or has ended.
    func amount(in month: Month) -> Money? {
        if let once = changes[month]?.amountOnce {
            return once
        }
        let usual = latest(\.amountOnward, upTo: month) ?? limit
        return usual.minorUnits == 0 ? nil : usual
    }

    /// The months that share a month's amount, as seen from that month.
    func monthsSharingAmount(of month: Month) -> BudgetMonths {
        guard changes[month]?.amountOnce == nil else { return .only(month) }
        return latest(\.amountOnward, upTo: month) == nil ? .every : .from(month)
    }

    func rollsOver(in month: Month) -> Bool {
        latest(\.rollsOver, upTo: month) ?? false
    }

    /// The first month of the rollover that a month is in. Nothing is carried into that one.
    func rolloverStart(asOf month: Month) -> Month? {
        let switches = changes.compactMapValues(\.rollsOver)
        let newestFirst = switches.keys.filter { $0 <= month }.sorted(by: >)
        return newestFirst.prefix { switches[$0] == true }.last
    }

    /// A budget that rolls over holds money even in a month that gives it none.
    func applies(in month: Month) -> Bool {
        amount(in: month) != nil || rollsOver(in: month)
    }

    /// A later month that has an amount of its own keeps it, as December does its presents.
    mutating func set(_ amount: Money, for months: BudgetMonths) {
        switch months {
        case .every:
            limit = amount
            forget(\.amountOnward, from: nil)
        case .from(let month):
            forget(\.amountOnward, from: month)
            changes[month, default: MonthChange()].amountOnward = amount
            changes[month]?.amountOnce = nil
        case .only(let month):
            changes[month, default: MonthChange()].amountOnce = amount
        }
    }

    /// Starts or stops rolling over at the first of `months`. For every month, it starts at the
    /// present one, since a budget has no first month, and stopping takes back all that it carried.
    mutating func setRollover(_ isOn: Bool, for months: BudgetMonths, present: Month) {
        let start = months.first ?? (isOn ? present : nil)
        forget(\.rollsOver, from: start)
        if let start, rollsOver(in: start) != isOn {
            changes[start, default: MonthChange()].rollsOver = isOn
        }
    }

    private func latest<Value>(_ part: KeyPath<MonthChange, Value?>, upTo month: Month) -> Value? {
        let values = changes.compactMapValues { $0[keyPath: part] }
        return values.keys.filter { $0 <= month }.max().flatMap { values[$0] }
    }

    /// With no start, it forgets the part in every month.
    private mutating func forget<Value>(
        _ part: WritableKeyPath<MonthChange, Value?>,
        from start: Month?
    ) {
        for month in changes.keys where month >= start ?? month {
            changes[month]?[keyPath: part] = nil
        }
        changes = changes.filter { $0.value != MonthChange() }
    }
}

extension Budget {
    /// A month that is further from the present has a mistyped year.
    static let mostYearsAway = 50

    /// Refuses a month that is too far away to be changed.
    static func requireNear(_ month: Month, to present: Month) throws(AccountsError) {
        guard abs(month.first.year - present.first.year) <= mostYearsAway else {
            throw .budget(.monthTooFar(month))
        }
    }
}
