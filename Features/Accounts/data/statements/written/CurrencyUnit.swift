/// The codes and symbols that stand beside amounts, such as `EUR`, `kr` and `$`.
enum CurrencyUnit {
    /// The unit in its usual spelling, or `nil` if the word is not one.
    static func named(_ word: String) -> String? {
        if Currency.codesBySymbol[word] != nil {
            return word
        }
        let uppercased = word.uppercased()
        if Currency.codesBySymbol[uppercased] != nil || Currency(code: uppercased) != nil {
            return uppercased
        }
        return word.unicodeScalars.contains(where: \.isCurrencySymbol) ? word : nil
    }

    /// Whether the unit is known to belong to another currency. `€` rules out US dollars, but
    /// `$` does not rule out Canadian ones.
    static func rulesOut(_ currency: Currency, unit: String) -> Bool {
        guard !unit.isEmpty, unit != currency.code else { return false }

        if let codes = Currency.codesBySymbol[unit] {
            return !codes.contains(currency.code)
        }
        guard let named = Currency(code: unit.uppercased()) else { return false }
        return named != currency
    }
}

extension Unicode.Scalar {
    var isCurrencySymbol: Bool { properties.generalCategory == .currencySymbol }
}
