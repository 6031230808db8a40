/// A queue of array indices for each key, the lowest index first.
///
/// The queues are chains through one shared array, because a million rows would otherwise need a
/// million small arrays.
struct IndexQueues<Key: Hashable> {
    private var firstByKey: [Key: Int] = [:]
    /// For each index, the next one that has the same key.
    private var next: [Int?]

    /// Queues each index below `count` under its key, if it has one.
    init(count: Int, key: (Int) -> Key?) {
        next = Array(repeating: nil, count: count)
        for index in (0..<count).reversed() {
            if let key = key(index) {
                next[index] = firstByKey.updateValue(index, forKey: key)
            }
        }
    }

    var isEmpty: Bool { firstByKey.isEmpty }

    mutating func takeFirst(for key: Key) -> Int? {
        guard let first = firstByKey[key] else { return nil }
        firstByKey[key] = next[first]
        return first
    }
}
