/// Adds up whole numbers times ratios with no rounding, until the result is asked for.
///
///     var sum = ExactSum()
///     sum.add(1, times: oneThird)
///     sum.add(1, times: oneSixth)
///     sum.rounded(below: 100)  // 1, because the sum is exactly a half
struct ExactSum {
    // The sum is (gains - losses) / denominator.
    private var gains = BigNumber.zero
    private var losses = BigNumber.zero
    private var denominator = BigNumber.one

    mutating func add(_ number: Int, times ratio: Ratio) {
        let term = denominator * (BigNumber(number) * ratio.numerator)
        gains = gains * ratio.denominator + (number > 0 ? term : .zero)
        losses = losses * ratio.denominator + (number < 0 ? term : .zero)
        denominator = denominator * ratio.denominator
    }

    /// The nearest whole number, with a half rounded away from zero. It is `nil` if its size
    /// would reach `limit`, which must be positive and under half of `Int.max`.
    func rounded(below limit: Int) -> Int? {
        let twiceLarger = max(gains, losses) * BigNumber(2)
        let twiceSmaller = min(gains, losses) * BigNumber(2)

        /// Whether the sum's size is at least `size` less a half.
        func roundsToAtLeast(_ size: Int) -> Bool {
            twiceLarger >= twiceSmaller + denominator * BigNumber(2 * size - 1)
        }

        guard !roundsToAtLeast(limit) else { return nil }
        var reached = 0
        var notReached = limit
        while notReached - reached > 1 {
            let middle = (reached + notReached) / 2
            if roundsToAtLeast(middle) {
                reached = middle
            } else {
                notReached = middle
            }
        }
        return gains < losses ? -reached : reached
    }
}
