/// What stands before and after the digits of an amount: a sign, a currency or a direction.
///
///     "($30.00)"   negative, in `$`
///     "5.10-"      negative
///     "45.00 DR"   money out
struct AmountAffixes {
    /// A minus in its many forms, and the parenthesis that accountants use for one.
    private static let minusSigns = "-(−–—‐‑".unicodeScalars
    /// Signs that say nothing, with the invisible marks of right-to-left text.
    private static let ignoredSigns = "+).'\u{200E}\u{200F}\u{61C}".unicodeScalars

    private(set) var isNegative = false
    private(set) var direction: Direction?
    private(set) var currencyUnit = ""

    /// Fails for any other word or sign, as in `12 apples`.
    init?(before: String, after: String) {
        // In `12,-` the dash stands for no cents.
        let isWholeNumber = after.hasPrefix(",-") || after.hasPrefix(".-")
        let text = before + " " + after.dropFirst(isWholeNumber ? 2 : 0) + " "

        var hasMinus = false
        var word = ""
        for scalar in text.unicodeScalars {
            if scalar.properties.isAlphabetic || scalar.isCurrencySymbol {
                word.unicodeScalars.append(scalar)
                continue
            }
            if Self.minusSigns.contains(scalar) {
                hasMinus = true
            } else if !Self.ignoredSigns.contains(scalar), !scalar.properties.isWhitespace {
                return nil
            }
            guard word.isEmpty || take(word) else { return nil }
            word = ""
        }

        // Some exports negate an amount by putting a minus before it, so `--9.00` is positive.
        let isNegatedTwice = text.hasPrefix("--")
        isNegative = (hasMinus && !isNegatedTwice) || direction == .moneyOut
    }

    /// Notes a currency or a direction, and returns whether the word is one of the two.
    private mutating func take(_ word: String) -> Bool {
        if let unit = CurrencyUnit.named(word) {
            currencyUnit = unit
            return true
        }
        guard let named = Direction(word),
            !Direction.kindsOfTransaction.contains(word.lowercased())
        else { return CurrencyUnit.isLocalAbbreviation(word) }

        direction = named
        return true
    }
}
