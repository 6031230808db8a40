import Foundation

/// A journal's amounts are `Decimal`s, because they may have more decimals than their currency.
extension Money {
    /// Rounds as hledger does when it shows a balance. It fails for too large an amount.
    init?(rounding value: Decimal, _ currency: Currency) {
        var exact = value
        var rounded = Decimal()
        NSDecimalRound(&rounded, &exact, currency.decimals, .bankers)
        try? self.init(decimal: rounded.description, currency)
    }

    var decimalValue: Decimal {
        Decimal(minorUnits) * Decimal(sign: .plus, exponent: -currency.decimals, significand: 1)
    }
}
