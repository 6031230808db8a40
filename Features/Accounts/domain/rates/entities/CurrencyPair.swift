/// Two currencies in no direction, since a rate serves in both.
///
///     CurrencyPair(dollar, euro) == CurrencyPair(euro, dollar)  // true
struct CurrencyPair: Hashable, Comparable, Sendable {
    /// The one whose code comes first in the alphabet.
    let first: Currency
    let second: Currency

    init(_ one: Currency, _ other: Currency) {
        first = min(one, other)
        second = max(one, other)
    }

    func contains(_ currency: Currency) -> Bool {
        first == currency || second == currency
    }

    /// The currency that `currency` is paired with.
    func other(than currency: Currency) -> Currency {
        currency == first ? second : first
    }

    static func < (lhs: Self, rhs: Self) -> Bool {
        lhs.first == rhs.first ? lhs.second < rhs.second : lhs.first < rhs.first
    }
}
