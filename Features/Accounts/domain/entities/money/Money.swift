import CoreDomain

/// A whole number of a currency's smallest unit. It has no `+`, because two currencies are never
/// added.
///
///     Money(-123_450, .standard).description  // "-1,234.50 USD"
struct Money: Hashable, Sendable, CustomStringConvertible {
    /// No single amount reaches this many minor units.
    static let limit = 1_000_000_000_000_000_000
    /// The books refuse a change that would take the sizes of all their amounts past this. It is
    /// under half of `Int.max`, so neither a sum nor the difference of two sums can overflow.
    static let booksLimit = 4 * limit

    let minorUnits: Int
    let currency: Currency

    init(_ minorUnits: Int, _ currency: Currency) {
        self.minorUnits = minorUnits
        self.currency = currency
    }

    var negated: Money { Money(-minorUnits, currency) }
    var magnitude: Money { Money(abs(minorUnits), currency) }

    /// The amount as scripts read it: `-1234.50`.
    var decimal: String { written(thousandsMark: "") }
    /// The amount as people read it: `-1,234.50`.
    var grouped: String { written(thousandsMark: ",") }
    /// The amount with its currency: `-1,234.50 USD`.
    var description: String { "\(grouped) \(currency.code)" }

    /// One sum for each currency, in order of their codes.
    static func totals(of amounts: [Money]) -> [Money] {
        var sums: [Currency: Int] = [:]
        for amount in amounts {
            sums[amount.currency, default: 0] += amount.minorUnits
        }
        return sums.keys.sorted().map { currency in Money(sums[currency, default: 0], currency) }
    }

    /// One of that many equal shares. A half of the smallest unit is rounded away from zero.
    func divided(by count: Int) -> Money {
        guard count > 0 else { return self }
        let size = (abs(minorUnits) + count / 2) / count
        return Money(minorUnits < 0 ? -size : size, currency)
    }

    private func written(thousandsMark: String) -> String {
        // The padding gives five cents the digits 005, so that they are written as 0.05.
        let digits = abs(minorUnits).padded(to: currency.decimals + 1)
        var wholeDigitsLeft = digits.utf8.count - currency.decimals
        var text = minorUnits < 0 ? "-" : ""

        for digit in digits.unicodeScalars {
            if wholeDigitsLeft == 0 {
                text += "."
            }
            text.unicodeScalars.append(digit)
            wholeDigitsLeft -= 1
            if wholeDigitsLeft > 0, wholeDigitsLeft.isMultiple(of: 3) {
                text += thousandsMark
            }
        }
        return text
    }
}
