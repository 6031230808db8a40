import CoreDomain

/// Sets a rate by hand, in place of any that was set by hand for that pair and day.
struct SetRateUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// With no date, the rate is today's, and also serves earlier days that have no rate.
    func execute(
        from: Currency,
        to: Currency,
        _ typed: String,
        on date: CalendarDay?
    ) async -> ChangeResult<ExchangeRate> {
        await books.change(\.rates) { rates in
            guard from != to else { throw AccountsError.rates(.sameCurrency(from)) }
            let rate = ExchangeRate(
                from: from,
                to: to,
                value: try RateValue(typed: typed),
                date: date ?? time.today,
                source: date == nil ? .undated : .manual
            )
            return try store(rate, in: rates)
        }
    }

    /// Gives a new value to a rate that a screen has shown, unless that has changed since. A
    /// synced rate stays, and gets one beside it that is set by hand.
    func execute(
        over seen: ExchangeRate,
        _ typed: String
    ) async -> Result<EditOutcome<ExchangeRate, Change<ExchangeRate>>, AccountsError> {
        await books.change(\.rates) { rates in
            guard let stored = try rates.rates(of: seen.pair).first(where: { $0.id == seen.id })
            else { throw AccountsError.removedElsewhere }
            guard stored == seen else { return .changedElsewhere(stored) }

            let rate = ExchangeRate(
                from: seen.from,
                to: seen.to,
                value: try RateValue(typed: typed),
                date: seen.date,
                source: seen.isSynced ? .manual : seen.source
            )
            return .saved(try store(rate, in: rates))
        }
    }

    private func store(_ rate: ExchangeRate, in rates: any RateStore) throws -> Change<ExchangeRate>
    {
        try rates.delete([rate.id])
        try rates.add([rate])
        return Change(rate, .rates(.set(rate)))
    }
}
