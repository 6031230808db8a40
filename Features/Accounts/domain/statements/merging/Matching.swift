/// Pairs the items of two lists one to one, in passes from the surest likeness to the weakest.
struct Matching<Left, Right> {
    let left: [Left]
    let right: [Right]
    /// For each item on the left, the index of its partner.
    private(set) var partners: [Int?]
    private var isTaken: [Bool]

    init(_ left: [Left], _ right: [Right]) {
        (self.left, self.right) = (left, right)
        partners = Array(repeating: nil, count: left.count)
        isTaken = Array(repeating: false, count: right.count)
    }

    var pairs: [(left: Left, right: Right)] {
        zip(left, partners).compactMap { item, at in at.map { (item, right[$0]) } }
    }
    var unpaired: [Left] {
        isTaken.contains(true) ? left.indices.filter { partners[$0] == nil }.map { left[$0] } : left
    }
    var unclaimed: [Right] { zip(right, isTaken).compactMap { $1 ? nil : $0 } }

    /// Pairs free items that have equal keys, in order. An item with no key sits out.
    mutating func pair<Key: Hashable>(_ leftKey: (Left) -> Key?, _ rightKey: (Right) -> Key?) {
        pair(trying: { leftKey($0).map { CollectionOfOne($0) } }, rightKey)
    }

    /// Gives each item in turn the earliest partner within `days`. For sorted items that makes the most pairs.
    private mutating func pairEarliest(
        within days: Int,
        _ leftKey: (Left) -> MatchKey?,
        _ rightKey: (Right) -> MatchKey?
    ) {
        pair(trying: { leftKey($0).map { key in (-days...days).map(key.shifted) } }, rightKey)
    }

    private mutating func pair<Keys: Sequence>(
        trying leftKeys: (Left) -> Keys?,
        _ rightKey: (Right) -> Keys.Element?
    )
    where Keys.Element: Hashable {
        guard !right.isEmpty else { return }
        // Each key's free items form a chain, which needs no array for each key.
        var (first, next) = ([Keys.Element: Int](), [Int?](repeating: nil, count: right.count))
        for index in right.indices.reversed() where !isTaken[index] {
            if let key = rightKey(right[index]) {
                next[index] = first.updateValue(index, forKey: key)
            }
        }
        for index in left.indices where partners[index] == nil && !first.isEmpty {
            guard let key = leftKeys(left[index])?.first(where: { first[$0] != nil }),
                let partner = first[key]
            else {
                continue
            }
            (first[key], partners[index], isTaken[partner]) = (next[partner], partner, true)
        }
    }

    /// Pairs equal amounts that are at most `days` apart, the closest first.
    mutating func pair(
        within days: Int,
        _ leftKey: (Left) -> MatchKey?,
        _ rightKey: (Right) -> MatchKey?
    ) {
        for shift in (-days...days).sorted(by: { abs($0) < abs($1) }) {
            pair({ leftKey($0)?.shifted(by: shift) }, rightKey)
        }
    }
}

extension Matching where Left == BankStatement.Row {
    /// The closest dates pair first, except for an amount of which that would leave more rows unpaired.
    mutating func pairMost(within days: Int, _ rightKey: (Right) -> MatchKey?) {
        var (closest, earliest) = (self, self)
        closest.pair(within: days, { MatchKey($0.date, $0.amount) }, rightKey)
        earliest.pairEarliest(within: days, { MatchKey($0.date, $0.amount) }, rightKey)
        let counts =
            earliest.pairs.map { ($0.left.amount, 1) } + closest.pairs.map { ($0.left.amount, -1) }
        let gains = Dictionary(counts, uniquingKeysWith: +)
        pairEarliest(
            within: days,
            { gains[$0.amount] ?? 0 > 0 ? MatchKey($0.date, $0.amount) : nil },
            rightKey
        )
        pair(within: days, { MatchKey($0.date, $0.amount) }, rightKey)
    }
}
