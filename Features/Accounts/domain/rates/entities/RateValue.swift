import CoreDomain

/// How much of one currency a unit of another buys, exactly as it was written.
///
///     try RateValue(typed: "1,0850").description  // "1.0850"
struct RateValue: Hashable, Sendable, CustomStringConvertible {
    /// This many digits fit an `Int`, and hold both the rial in bitcoin and bitcoin in rials.
    static let mostDigits = 18

    /// The number without its decimal point.
    private let digits: Int
    private let decimals: Int

    /// Reads `1.085`, as programs write it. The number must be more than zero.
    init?(decimal text: some StringProtocol) {
        let parts = text.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        guard parts.count <= 2 else { return nil }
        let decimals = parts.count == 2 ? parts[1].count : 0
        let significant = parts.joined().drop { $0 == UInt8(ascii: "0") }
        guard significant.count <= Self.mostDigits, decimals <= Self.mostDigits else { return nil }

        var digits = 0
        for byte in significant {
            let digit = Int(byte) - Int(UInt8(ascii: "0"))
            guard (0...9).contains(digit) else { return nil }
            digits = digits * 10 + digit
        }
        guard digits > 0 else { return nil }
        self.digits = digits
        self.decimals = decimals
    }

    /// Also reads a decimal comma, except in a number such as `1,085`, which could be a thousand
    /// times as much.
    init(typed: String) throws(AccountsError) {
        let text = typed.trimmed
        guard let value = RateValue(decimal: text.replacing(",", with: ".")) else {
            throw .rates(.invalidRate(typed))
        }
        let mayMeanThousands = text.contains(",") && value.decimals == 3 && text.first != "0"
        guard !mayMeanThousands else { throw .rates(.invalidRate(typed)) }
        self = value
    }

    var ratio: Ratio {
        Ratio(numerator: BigNumber(digits), denominator: .powerOfTen(decimals))
    }

    var description: String {
        let text = digits.padded(to: decimals + 1)
        guard decimals > 0 else { return text }
        return "\(text.dropLast(decimals)).\(text.suffix(decimals))"
    }
}
