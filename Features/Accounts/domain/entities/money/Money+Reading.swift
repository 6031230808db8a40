import CoreDomain

/// Reads amounts from text. An amount is never rounded: one that cannot be held exactly is refused.
extension Money {
    /// Reads `-1234.5`, as programs write it. Zeros past the currency's decimals do no harm.
    init(decimal text: String, _ currency: Currency) throws(AccountsError) {
        try self.init(decimal: text, quotedAs: text, currency)
    }

    /// Reads what a person types, such as `+5`, `1,234.50`, `1.234,50`, `12,50`, `-$5` or `5 USD`.
    init(typed: String, _ currency: Currency) throws(AccountsError) {
        let amount = TypedAmount(typed, currency)
        guard let decimal = amount.decimal else { throw .invalidAmount(typed) }
        try self.init(decimal: decimal, quotedAs: typed, currency)
        guard !amount.mayMeanThousands else { throw .tooManyDecimals(typed, currency) }
    }

    /// An error quotes `original`, which is the text as the user knows it.
    private init(
        decimal text: String,
        quotedAs original: String,
        _ currency: Currency
    ) throws(AccountsError) {
        let isNegative = text.first == "-"
        let hasSign = isNegative || text.first == "+"
        let unsigned = text.utf8.dropFirst(hasSign ? 1 : 0)
        let parts = unsigned.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        let digits = parts.joined().map { Int($0) - Int(UInt8(ascii: "0")) }
        guard parts.count <= 2, !digits.isEmpty, digits.allSatisfy((0...9).contains) else {
            throw .invalidAmount(original)
        }

        // In dollars, 12.5 is the four digits 1250.
        let digitCount = parts[0].count + currency.decimals
        guard digits.dropFirst(digitCount).allSatisfy({ $0 == 0 }) else {
            throw .tooManyDecimals(original, currency)
        }

        var minorUnits = 0
        for place in 0..<digitCount {
            guard minorUnits < Self.limit / 10 else { throw .tooLarge }
            let digit = place < digits.count ? digits[place] : 0
            minorUnits = minorUnits * 10 + digit
        }
        self.init(isNegative ? -minorUnits : minorUnits, currency)
    }
}

extension String {
    /// Whether a typed amount says which way it runs.
    var hasSign: Bool { contains(where: "+-−".contains) }
}
