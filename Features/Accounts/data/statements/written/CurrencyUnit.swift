/// The codes and symbols that stand beside amounts, such as `EUR`, `kr` and `$`.
enum CurrencyUnit {
    private static let localAbbreviations: Set = [
        "р", "руб", "грн", "лв", "дин", "ден", "тг", "원", "บาท", "đ", "kn", "ksh",
    ]
    private static let arabicLetters: ClosedRange<Unicode.Scalar> = "\u{621}"..."\u{64A}"
    /// Arabic shortens a currency's name to its initials, with points between them: `د.ا.`
    private static let mostArabicInitials = 2

    /// Whether the word shortens the name of some currency, without saying for certain which.
    static func isLocalAbbreviation(_ word: String) -> Bool {
        let isArabic = word.unicodeScalars.allSatisfy(arabicLetters.contains)
        return isArabic
            ? word.count <= mostArabicInitials : localAbbreviations.contains(word.lowercased())
    }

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
