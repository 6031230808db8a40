import CoreDomain

/// Removes exchange rates, in one undo step.
struct RemoveRatesUseCase: Sendable {
    /// Names some rates of a pair.
    enum Choice: Sendable {
        case all(CurrencyPair)
        /// The rate that counts on this day, which is the one set by hand if there are two.
        case day(CurrencyPair, CalendarDay)
        case rate(ExchangeRate.ID)
    }

    let books: Books

    func execute(_ choices: [Choice]) async -> ChangeResult<[ExchangeRate]> {
        await books.change(\.rates) { rates in
            let chosen = try choices.flatMap { try find($0, in: rates) }
            try rates.delete(chosen.map(\.id))
            return Change(chosen, .rates(.removed(chosen)))
        }
    }

    private func find(_ choice: Choice, in rates: any RateStore) throws -> [ExchangeRate] {
        switch choice {
        case .all(let pair):
            let all = try rates.rates(of: pair)
            guard !all.isEmpty else { throw AccountsError.rates(.unknownRate(pair, nil)) }
            return all
        case .day(let pair, let day):
            guard let rate = try rates.rates(of: pair).last(where: { $0.date == day }) else {
                throw AccountsError.rates(.unknownRate(pair, day))
            }
            return [rate]
        case .rate(let id):
            guard let rate = try rates.rates(of: id.pair).first(where: { $0.id == id }) else {
                throw AccountsError.rates(.unknownRate(id.pair, id.date))
            }
            return [rate]
        }
    }
}
