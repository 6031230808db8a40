import CoreDomain

/// Works out what the symbol, commas and points mean in an amount that a person typed.
///
///     TypedAmount("-1.234,50 €", euro).decimal  // "-1234.50"
struct TypedAmount {
    /// Thousands are written in groups of this many digits.
    private static let groupSize = 3

    private let currency: Currency
    /// What stands before the decimal point, with its sign and any commas.
    private let whole: Substring
    /// What stands after the decimal point, if there is one.
    private let fraction: Substring?

    init(_ typed: String, _ currency: Currency) {
        let text = Self.withPointForDecimals(Self.withoutSymbol(typed, of: currency))
        self.currency = currency
        whole = text.prefix { $0 != "." }
        fraction = text.firstIndex(of: ".").map { text[$0...].dropFirst() }
    }

    /// The amount as a program would write it, or `nil` if its commas have no clear meaning.
    /// It does not check that the rest is digits.
    var decimal: String? {
        let groups = whole.split(separator: ",", omittingEmptySubsequences: false)

        if fraction == nil, groups.count == 2 {
            // In 12,50 the comma can only mark decimals.
            if groups[1].count < Self.groupSize {
                return groups.joined(separator: ".")
            }
            // In a currency with three decimals, 1,234 could be read either way.
            if currency.decimals >= Self.groupSize {
                return nil
            }
        }
        guard groups.count == 1 || Self.areThousands(groups) else { return nil }

        guard let fraction else { return groups.joined() }
        return "\(groups.joined()).\(fraction)"
    }

    /// Much of the world means three thousand by `3.000`, so it must not be read as three.
    var mayMeanThousands: Bool {
        fraction?.count == Self.groupSize && currency.decimals < Self.groupSize
    }

    /// It holds for `-1,234,567`, but not for `1,23,4` or `0,123`.
    private static func areThousands(_ groups: [Substring]) -> Bool {
        let leadingDigits = groups[0].drop(while: "+-".contains)
        return (1...groupSize).contains(leadingDigits.count)
            && leadingDigits.first != "0"
            && groups.dropFirst().allSatisfy { $0.count == groupSize }
    }

    /// Turns `-$5`, `$-5` and `−5 USD` into `-5`.
    private static func withoutSymbol(_ typed: String, of currency: Currency) -> String {
        let text = typed.trimmed.uppercased().replacing("−", with: "-")
        let sign = String(text.prefix(while: "+-".contains))
        let rest = text.dropFirst(sign.count)

        for symbol in currency.symbols {
            if rest.hasPrefix(symbol) {
                return sign + rest.dropFirst(symbol.count).trimmed
            }
            if rest.hasSuffix(symbol) {
                return sign + rest.dropLast(symbol.count).trimmed
            }
        }
        return text
    }

    /// Turns `1.234,50` into `1,234.50`. A point groups digits only where it cannot mark the
    /// decimals, which is before a comma or another point.
    private static func withPointForDecimals(_ text: String) -> String {
        let afterFirstPoint = text.drop { $0 != "." }.dropFirst()
        guard afterFirstPoint.contains(where: ".,".contains) else { return text }

        let swaps: [Character: Character] = [".": ",", ",": "."]
        return String(text.map { character in swaps[character] ?? character })
    }
}
