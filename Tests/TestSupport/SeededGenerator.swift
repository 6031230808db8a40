/// Random numbers that repeat for a seed (SplitMix64), so that a failing property test fails again.
package struct SeededGenerator: RandomNumberGenerator, Sendable {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
        return second ^ (second >> 31)
    }

    package mutating func number(in range: ClosedRange<Int>) -> Int {
        .random(in: range, using: &self)
    }

    package mutating func pick<Item>(_ items: [Item]) -> Item {
        items[number(in: 0...items.count - 1)]
    }

    /// Up to `limit` of the pieces, strung together at random.
    package mutating func text(from pieces: [String], upTo limit: Int) -> String {
        (0..<number(in: 0...limit)).map { _ in pick(pieces) }.joined()
    }
}
