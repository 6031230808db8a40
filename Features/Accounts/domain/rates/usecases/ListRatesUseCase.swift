/// Lists exchange rates.
struct ListRatesUseCase: Sendable {
    let books: Books

    /// The rates of every pair that has all of `currencies`, newest first and then by pair.
    func execute(with currencies: [Currency]) async -> Result<[ExchangeRate], AccountsError> {
        await histories(with: currencies).map { histories in
            let byPair = histories.flatMap { $0.reversed() }
            return byPair.sorted { first, second in first.date > second.date }
        }
    }

    /// The newest rate of each of those pairs, in order of the pairs.
    func latest(with currencies: [Currency]) async -> Result<[ExchangeRate], AccountsError> {
        await histories(with: currencies).map { $0.compactMap(\.last) }
    }

    private func histories(
        with currencies: [Currency]
    ) async -> Result<[[ExchangeRate]], AccountsError> {
        await books.read(\.rates) { rates in
            try rates.pairs().filter { currencies.allSatisfy($0.contains) }.map(rates.rates)
        }
    }
}
