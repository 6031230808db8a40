import CoreDomain

/// Chooses the rates that convert other currencies into one. It reads only the pairs that it
/// needs, and each of them once, so it is valid only as long as its store.
///
///     let finder = try RateFinder(into: dollar, rates: rates)
///     try finder.conversion(from: pound, on: day)?.commonCurrencies  // [euro]
final class RateFinder {
    /// Bitcoin that has a price in dollars reaches pounds by three rates: BTC, USD, EUR, GBP.
    private static let mostRatesInARoute = 3

    let target: Currency
    private let store: any RateStore
    private let pairs: [CurrencyPair]
    private var routesBySource: [Currency: [[CurrencyPair]]] = [:]
    private var histories: [CurrencyPair: RateHistory] = [:]

    init(into target: Currency, rates store: any RateStore) throws {
        self.target = target
        self.store = store
        pairs = try store.pairs()
    }

    /// Of several ways, it takes the one whose oldest rate is newest, and then the shortest.
    /// A way that needs a rate from after the day comes last.
    func conversion(from source: Currency, on day: CalendarDay) throws -> Conversion? {
        let ways: [[ExchangeRate]] = try routes(from: source).compactMap { route in
            let rates = try route.compactMap { try history(of: $0).rate(on: day) }
            return rates.count == route.count ? rates : nil
        }
        let best = ways.min { first, second in age(of: first, on: day) < age(of: second, on: day) }
        return best.map { Conversion(from: source, to: target, day: day, rates: $0) }
    }

    private func age(of rates: [ExchangeRate], on day: CalendarDay) -> Int {
        let ages = rates.map { rate in rate.date > day ? Int.max : day.ordinal - rate.date.ordinal }
        return ages.max() ?? 0
    }

    /// Every chain of pairs from `source` to the target, shortest first.
    private func routes(from source: Currency) -> [[CurrencyPair]] {
        if let known = routesBySource[source] {
            return known
        }
        let found = routes(from: source, among: pairs, ofAtMost: Self.mostRatesInARoute)
        let shortestFirst = found.sorted { first, second in first.count < second.count }
        routesBySource[source] = shortestFirst
        return shortestFirst
    }

    private func routes(
        from source: Currency,
        among pairs: [CurrencyPair],
        ofAtMost length: Int
    ) -> [[CurrencyPair]] {
        guard source != target else { return [[]] }
        guard length > 0 else { return [] }

        let otherPairs = pairs.filter { !$0.contains(source) }
        return pairs.filter { $0.contains(source) }.flatMap { pair in
            let next = pair.other(than: source)
            return routes(from: next, among: otherPairs, ofAtMost: length - 1).map { [pair] + $0 }
        }
    }

    private func history(of pair: CurrencyPair) throws -> RateHistory {
        if let known = histories[pair] {
            return known
        }
        let history = RateHistory(try store.rates(of: pair))
        histories[pair] = history
        return history
    }
}
