/// The codes and symbols that stand beside amounts.
enum CurrencyUnit {
    /// The unit in its usual spelling, if the word is one.
    static func named(_ word: String) -> String? {
        if codesBySymbol[word] != nil { return word }
        let upper = word.uppercased()
        if codesBySymbol[upper] != nil || Currency(code: upper) != nil { return upper }
        return word.unicodeScalars.contains { $0.properties.generalCategory == .currencySymbol } ? word : nil
    }

    /// Whether the unit is known to be another currency's.
    static func excludes(_ unit: String, _ currency: Currency) -> Bool {
        guard !unit.isEmpty, unit != currency.code else { return false }
        if let codes = codesBySymbol[unit] { return !codes.contains(currency.code) }
        return Currency(code: unit.uppercased()).map { $0 != currency } ?? false
    }

    private static let codesBySymbol: [String: [String]] = [
        "€": ["EUR"], "EURO": ["EUR"], "£": ["GBP", "EGP", "FKP", "GIP", "SHP", "SSP", "LBP", "SYP"],
        "¥": ["JPY", "CNY"], "円": ["JPY"], "元": ["CNY", "TWD"], "₹": ["INR"], "₩": ["KRW"], "₽": ["RUB"],
        "R$": ["BRL"], "US$": ["USD"], "KR": ["SEK", "NOK", "DKK", "ISK"], "KČ": ["CZK"], "ZŁ": ["PLN"],
        "FT": ["HUF"], "FR": ["CHF"], "LEI": ["RON", "MDL"], "R": ["ZAR"], "RM": ["MYR"], "RP": ["IDR"],
        "RS": ["INR", "PKR", "LKR", "NPR", "MUR"], "TL": ["TRY"],
        "$": Currency.codes.filter { $0.hasSuffix("D") }
            + ["ARS", "BRL", "CLP", "COP", "CUP", "CVE", "DOP", "MOP", "MXN", "NIO", "TOP", "UYU", "WST"],
    ]
}
