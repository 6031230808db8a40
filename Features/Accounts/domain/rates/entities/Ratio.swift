/// A positive factor, kept as a fraction so that dividing by a rate loses nothing.
///
///     Ratio(numerator: BigNumber(11), denominator: BigNumber(10)).inverse  // 10/11
struct Ratio: Hashable, Sendable {
    static let one = Ratio(numerator: .one, denominator: .one)

    let numerator: BigNumber
    let denominator: BigNumber

    var inverse: Ratio { Ratio(numerator: denominator, denominator: numerator) }

    static func * (lhs: Self, rhs: Self) -> Self {
        Ratio(
            numerator: lhs.numerator * rhs.numerator,
            denominator: lhs.denominator * rhs.denominator
        )
    }
}
