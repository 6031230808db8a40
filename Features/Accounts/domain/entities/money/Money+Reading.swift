import CoreDomain

extension Money {
    /// Reads `-1234.5`, as programs write it. Zeros past the currency's decimals are harmless; other digits are not.
    init(decimal text: String, _ currency: Currency) throws(AccountsError) {
        try self.init(plain: text, shownAs: text, currency)
    }

    /// Reads what a person types: also `+5`, `1,234.50`, `1.234,50`, `12,50`, `−3`, `-$5` and `5 USD`.
    init(typed: String, _ currency: Currency) throws(AccountsError) {
        var text = Self.withoutSymbol(typed, of: currency)
        // A point groups digits only where it cannot be the decimal one: before a comma or another point.
        if text.drop(while: { $0 != "." }).dropFirst().contains(where: ".,".contains) {
            text = String(text.map { $0 == "." ? "," : $0 == "," ? "." : $0 })
        }
        let parts = text.split(separator: ".", omittingEmptySubsequences: false)
        let groups = parts[0].split(separator: ",", omittingEmptySubsequences: false)
        var plain = text
        if parts.count == 1, groups.count == 2, groups[1].count < 3 {
            plain = groups.joined(separator: ".")
        } else if groups.count > 1 {
            let lead = groups[0].drop { $0 == "-" || $0 == "+" }
            let couldBeDecimal = parts.count == 1 && groups.count == 2 && currency.decimals >= 3
            guard (1...3).contains(lead.count), lead.first != "0", !couldBeDecimal,
                groups.dropFirst().allSatisfy({ $0.count == 3 })
            else { throw .invalidAmount(typed) }
            plain = ([groups.joined()] + parts.dropFirst().map(String.init)).joined(separator: ".")
        }
        try self.init(plain: plain, shownAs: typed, currency)
        // Much of the world means three thousand by `3.000`.
        if parts.count == 2, parts[1].count == 3, currency.decimals < 3 {
            throw .tooManyDecimals(typed, currency)
        }
    }

    private static func withoutSymbol(_ typed: String, of currency: Currency) -> String {
        let text = String(typed.trimmed.uppercased().map { $0 == "−" ? "-" : $0 })
        let sign = String(text.prefix(while: "+-".contains))
        let rest = text.dropFirst(sign.count)
        for symbol in currency.symbols {
            if rest.hasPrefix(symbol) { return sign + rest.dropFirst(symbol.count).trimmed }
            if rest.hasSuffix(symbol) { return sign + rest.dropLast(symbol.count).trimmed }
        }
        return text
    }

    private init(plain: String, shownAs shown: String, _ currency: Currency) throws(AccountsError) {
        let isSigned = plain.first == "-" || plain.first == "+"
        let parts = plain.utf8.dropFirst(isSigned ? 1 : 0).split(
            separator: 46,
            omittingEmptySubsequences: false
        )
        let digits = parts.joined().map { Int($0) - 48 }
        guard parts.count <= 2, !digits.isEmpty, digits.allSatisfy((0...9).contains) else {
            throw .invalidAmount(shown)
        }
        let wanted = parts[0].count + currency.decimals
        guard digits.dropFirst(wanted).allSatisfy({ $0 == 0 }) else {
            throw .tooManyDecimals(shown, currency)
        }
        var units = 0
        for place in 0..<wanted {
            guard units < Self.limit / 10 else { throw .tooLarge }
            units = units * 10 + (place < digits.count ? digits[place] : 0)
        }
        self.init(plain.first == "-" ? -units : units, currency)
    }
}

extension String {
    /// Whether a typed amount says which way it runs.
    var hasSign: Bool { contains(where: "+-−".contains) }
}
