/// The number of a poem or of one of its parts, such as `XIV.`, `12` or `(3)`.
struct Numeral: Equatable {
    /// A misprint or a lost page may skip this many numbers.
    static let largestStep = 3
    /// A larger number is a year, as the title `1887` is, unless the book has counted up to it.
    private static let largestUsualValue = 1200
    /// This is the length of `(DCCCLXXXVIII.)`.
    private static let mostBytes = 15
    private static let romanDigits: [Character: Int] = [
        "I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000,
    ]

    let value: Int
    let isRoman: Bool

    /// `highest` is the highest numeral that the book has had so far.
    init?(_ word: some StringProtocol, after highest: Int = 0) {
        guard word.utf8.count <= Self.mostBytes else { return nil }

        let digits = word.filter { !"()[].:_".contains($0) }
        let arabicValue = digits.first?.isNumber == true ? Int(String(digits)) : nil
        guard let value = arabicValue ?? Self.value(ofRoman: String(digits)) else { return nil }
        let largestValue = max(Self.largestUsualValue, highest + Self.largestStep)
        guard (1...largestValue).contains(value) else { return nil }

        self.value = value
        isRoman = arabicValue == nil
    }

    private static func value(ofRoman text: String) -> Int? {
        let isSmallAndLowercase = text.allSatisfy("ivx".contains)
        let digits = isSmallAndLowercase ? text.uppercased() : text
        guard digits.allSatisfy(romanDigits.keys.contains) else { return nil }

        var total = 0
        var previous = 0
        for digit in digits.reversed().compactMap({ romanDigits[$0] }) {
            // Only a tenth or a fifth is ever taken away, so `MILD` and `VIVID` are words.
            guard digit * 10 >= previous, digit * 2 != previous else {
                return nil
            }
            total += digit < previous ? -digit : digit
            previous = digit
        }
        return total
    }
}
