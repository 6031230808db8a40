/// A whole number of any size that is never negative. Exact conversion needs it, because a sum
/// over many days has every day's rate in its denominator.
///
///     BigNumber(Int.max) * BigNumber(Int.max) > BigNumber(Int.max)  // true
struct BigNumber: Hashable, Comparable, Sendable {
    static let zero = BigNumber(0)
    static let one = BigNumber(1)

    /// The digits in base 2⁶⁴, lowest first. The last is never zero.
    private let words: [UInt64]

    /// Takes the size of a number, and drops its sign.
    init(_ number: Int) {
        self.init(words: [UInt64(number.magnitude)])
    }

    private init(words: [UInt64]) {
        var words = words
        while words.last == 0 {
            words.removeLast()
        }
        self.words = words
    }

    static func powerOfTen(_ exponent: Int) -> BigNumber {
        repeatElement(BigNumber(10), count: exponent).reduce(.one, *)
    }

    static func + (lhs: Self, rhs: Self) -> Self {
        var sum: [UInt64] = []
        var carry: UInt128 = 0
        for place in 0...max(lhs.words.count, rhs.words.count) {
            carry += lhs.word(at: place) + rhs.word(at: place)
            sum.append(UInt64(truncatingIfNeeded: carry))
            carry >>= UInt64.bitWidth
        }
        return BigNumber(words: sum)
    }

    static func * (lhs: Self, rhs: Self) -> Self {
        var product = [UInt64](repeating: 0, count: lhs.words.count + rhs.words.count)
        for (shift, factor) in rhs.words.enumerated() {
            var carry: UInt128 = 0
            for (place, word) in lhs.words.enumerated() {
                carry += UInt128(word) * UInt128(factor) + UInt128(product[shift + place])
                product[shift + place] = UInt64(truncatingIfNeeded: carry)
                carry >>= UInt64.bitWidth
            }
            product[shift + lhs.words.count] = UInt64(carry)
        }
        return BigNumber(words: product)
    }

    static func < (lhs: Self, rhs: Self) -> Bool {
        guard lhs.words.count == rhs.words.count else { return lhs.words.count < rhs.words.count }
        return lhs.words.reversed().lexicographicallyPrecedes(rhs.words.reversed())
    }

    private func word(at place: Int) -> UInt128 {
        place < words.count ? UInt128(words[place]) : 0
    }
}
