/// Pairs the items of two lists one to one, in passes from the surest likeness to the weakest.
///
///     var matching = Matching(statement.rows, earlierRows)
///     matching.pair(left: \.wording, right: \.wording)
///     matching.pairNearby(left: \.dayAndAmount, right: \.dayAndAmount)
///     let newRows = matching.unpairedLeft
///
/// Each pass sees only the items that are still free. An item whose key is `nil` sits it out.
struct Matching<Left, Right> {
    /// Two items that were paired.
    struct Pair {
        let left: Left
        let right: Right
    }

    let left: [Left]
    let right: [Right]
    /// For each item on the left, the index of its partner on the right.
    private var partners: [Int?]
    /// For each item on the right, whether it has a partner.
    private var isTaken: [Bool]

    init(_ left: [Left], _ right: [Right]) {
        self.left = left
        self.right = right
        partners = Array(repeating: nil, count: left.count)
        isTaken = Array(repeating: false, count: right.count)
    }

    var pairs: [Pair] {
        zip(left, partners).compactMap { item, partner in
            partner.map { Pair(left: item, right: right[$0]) }
        }
    }

    var unpairedLeft: [Left] {
        // A first import pairs nothing, and need not copy its rows.
        guard isTaken.contains(true) else { return left }
        return left.indices.filter { partners[$0] == nil }.map { left[$0] }
    }

    var unpairedRight: [Right] {
        right.indices.filter { !isTaken[$0] }.map { right[$0] }
    }

    /// Pairs the items that have equal keys, in order.
    mutating func pair<Key: Hashable>(
        left leftKey: (Left) -> Key?,
        right rightKey: (Right) -> Key?
    ) {
        var free = freeItems(by: rightKey)
        pair(from: &free) { item, free in
            leftKey(item).flatMap { free.takeFirst(for: $0) }
        }
    }

    /// Pairs equal amounts that are a few days apart, the closest dates first.
    ///
    /// Closest first can strand rows: of the days 2 and 6 on the left and 5 and 10 on the right,
    /// it pairs only 6 with 5. For an amount where that happens, the rows pair in order of date.
    mutating func pairNearby(
        left leftKey: (Left) -> MatchKey?,
        right rightKey: (Right) -> MatchKey?
    ) {
        var closest = self
        closest.pairClosest(left: leftKey, right: rightKey)

        let stranded = amountsStranded(by: closest, left: leftKey, right: rightKey)
        guard !stranded.isEmpty else {
            self = closest
            return
        }
        func strandedKey(of item: Left) -> MatchKey? {
            guard let key = leftKey(item), stranded.contains(key.amount) else { return nil }
            return key
        }
        pairEarliest(left: strandedKey, right: rightKey)
        pairClosest(left: leftKey, right: rightKey)
    }

    /// Parts the pairs whose right item passes the test.
    mutating func unpair(where shouldPart: (Right) -> Bool) {
        for index in left.indices {
            guard let partner = partners[index], shouldPart(right[partner]) else { continue }
            partners[index] = nil
            isTaken[partner] = false
        }
    }

    /// The amounts for which pairing in order of date makes more pairs than `closest` has.
    private func amountsStranded(
        by closest: Matching,
        left leftKey: (Left) -> MatchKey?,
        right rightKey: (Right) -> MatchKey?
    ) -> Set<Int> {
        guard closest.partners.contains(nil), closest.isTaken.contains(false) else { return [] }

        var earliest = self
        earliest.pairEarliest(left: leftKey, right: rightKey)

        var gains: [Int: Int] = [:]
        for index in left.indices {
            let isPaired = earliest.partners[index] != nil
            let wasPaired = closest.partners[index] != nil
            if isPaired != wasPaired, let key = leftKey(left[index]) {
                gains[key.amount, default: 0] += isPaired ? 1 : -1
            }
        }
        return Set(gains.filter { $0.value > 0 }.keys)
    }

    private mutating func pairClosest(
        left leftKey: (Left) -> MatchKey?,
        right rightKey: (Right) -> MatchKey?
    ) {
        var free = freeItems(by: rightKey)
        let closestFirst = [0] + (1...MatchKey.nearDays).flatMap { days in [-days, days] }
        for shift in closestFirst {
            pair(from: &free) { item, free in
                leftKey(item).flatMap { free.takeFirst(for: $0.shifted(byDays: shift)) }
            }
        }
    }

    /// Gives each item in turn its earliest partner. For sorted items that makes the most pairs.
    private mutating func pairEarliest(
        left leftKey: (Left) -> MatchKey?,
        right rightKey: (Right) -> MatchKey?
    ) {
        var free = freeItems(by: rightKey)
        pair(from: &free) { item, free in
            guard let key = leftKey(item) else { return nil }
            for shift in -MatchKey.nearDays...MatchKey.nearDays {
                if let partner = free.takeFirst(for: key.shifted(byDays: shift)) {
                    return partner
                }
            }
            return nil
        }
    }

    /// One pass over the free items on the left.
    private mutating func pair<Key>(
        from free: inout IndexQueues<Key>,
        takingPartner: (Left, inout IndexQueues<Key>) -> Int?
    ) {
        for index in left.indices where partners[index] == nil {
            guard !free.isEmpty else { return }

            if let partner = takingPartner(left[index], &free) {
                partners[index] = partner
                isTaken[partner] = true
            }
        }
    }

    private func freeItems<Key>(by key: (Right) -> Key?) -> IndexQueues<Key> {
        IndexQueues(count: right.count) { index in isTaken[index] ? nil : key(right[index]) }
    }
}
