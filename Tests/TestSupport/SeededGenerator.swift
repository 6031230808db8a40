/// Random numbers that repeat for a seed, so that a property test that has failed fails again.
///
///     @Test(arguments: 1...20)
///     func anyTitleReadsBack(seed: Int) {
///         var random = SeededGenerator(seed: seed)
///         let title = random.text(from: ["a", "é", ",", "\""], upTo: 30)
///     }
public struct SeededGenerator: RandomNumberGenerator, Sendable {
    private var state: UInt64

    /// Any seed will do.
    public init(seed: Int) {
        state = UInt64(truncatingIfNeeded: seed)
    }

    /// The steps and constants are those of the SplitMix64 algorithm.
    public mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
        return second ^ (second >> 31)
    }

    /// One number of the range.
    public mutating func number(in range: ClosedRange<Int>) -> Int {
        .random(in: range, using: &self)
    }

    /// One of the items, of which there must be at least one.
    public mutating func pick<Item>(_ items: [Item]) -> Item {
        items[number(in: 0...items.count - 1)]
    }

    /// Up to `limit` of the pieces, strung together at random.
    public mutating func text(from pieces: [String], upTo limit: Int) -> String {
        let count = number(in: 0...limit)
        return (0..<count).map { _ in pick(pieces) }.joined()
    }
}
