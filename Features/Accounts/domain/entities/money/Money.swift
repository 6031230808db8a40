import CoreDomain

/// A whole number of a currency's smallest unit. It has no `+`, because two currencies are never added.
struct Money: Hashable, Sendable, CustomStringConvertible {
    /// No single amount reaches this many minor units.
    static let limit = 1_000_000_000_000_000_000
    /// The books refuse a change that would take the sizes of all their amounts past this, so no sum can overflow.
    static let booksLimit = 4 * limit

    let minorUnits: Int
    let currency: Currency

    init(_ minorUnits: Int, _ currency: Currency) {
        (self.minorUnits, self.currency) = (minorUnits, currency)
    }

    var negated: Money { Money(-minorUnits, currency) }
    var magnitude: Money { Money(abs(minorUnits), currency) }

    /// `-1234.50`, as scripts read it.
    var decimal: String { written(groupedBy: "") }
    /// `-1,234.50`, as people read it.
    var grouped: String { written(groupedBy: ",") }
    /// `-1,234.50 USD`.
    var description: String { "\(grouped) \(currency.code)" }

    /// One sum for each currency.
    static func totals(of amounts: [Money]) -> [Money] {
        Dictionary(amounts.map { ($0.currency, $0.minorUnits) }, uniquingKeysWith: +)
            .map { Money($0.value, $0.key) }.sorted { $0.currency < $1.currency }
    }

    private func written(groupedBy mark: String) -> String {
        let digits = abs(minorUnits).padded(to: currency.decimals + 1)
        var (text, remaining) = (minorUnits < 0 ? "-" : "", digits.utf8.count - currency.decimals)
        for digit in digits.unicodeScalars {
            if remaining == 0 { text += "." }
            text.unicodeScalars.append(digit)
            remaining -= 1
            if remaining > 0, remaining.isMultiple(of: 3) { text += mark }
        }
        return text
    }
}
