@testable import Accounts

struct FakeRateStore: RateStore {
    let storage: FakeStorage

    func pairs() -> [CurrencyPair] {
        Set(storage.tables.rates.map(\.pair)).sorted()
    }

    func rates(of pair: CurrencyPair) -> [ExchangeRate] {
        storage.tables.rates.filter { $0.pair == pair }.sorted { first, second in
            first.date == second.date ? first.isSynced : first.date < second.date
        }
    }

    func add(_ rates: [ExchangeRate]) {
        storage.tables.rates += rates
    }

    func delete(_ ids: [ExchangeRate.ID]) {
        let doomed = Set(ids)
        storage.tables.rates.removeAll { doomed.contains($0.id) }
    }
}
