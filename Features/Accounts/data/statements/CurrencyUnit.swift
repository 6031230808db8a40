/// The codes and symbols that stand beside amounts.
enum CurrencyUnit {
    /// The unit in its usual spelling, if the word is one.
    static func named(_ word: String) -> String? {
        if Currency.codesBySymbol[word] != nil { return word }
        let upper = word.uppercased()
        if Currency.codesBySymbol[upper] != nil || Currency(code: upper) != nil { return upper }
        return word.unicodeScalars.contains { $0.properties.generalCategory == .currencySymbol }
            ? word : nil
    }

    /// Whether the unit is known to be another currency's.
    static func excludes(_ unit: String, _ currency: Currency) -> Bool {
        guard !unit.isEmpty, unit != currency.code else { return false }
        if let codes = Currency.codesBySymbol[unit] { return !codes.contains(currency.code) }
        return Currency(code: unit.uppercased()).map { $0 != currency } ?? false
    }
}
