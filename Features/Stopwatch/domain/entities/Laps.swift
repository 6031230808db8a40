/// One lap of a run.
struct Lap: Equatable, Sendable, Identifiable {
    /// The first lap is 1.
    let number: Int
    /// How long this lap took.
    let time: Duration
    /// How long the run had taken when this lap ended.
    let total: Duration

    var id: Int { number }
}

/// The recorded laps of a run. They are worked out from the totals, so they always add up.
///
///     let laps = Laps(splits: [.seconds(20), .seconds(45)])
///     laps.all.map(\.time)  // 20 and 25 seconds
struct Laps: Equatable, Sendable {
    /// The total at the end of each lap.
    let splits: [Duration]

    var count: Int { splits.count }

    var all: [Lap] { splits.indices.map(lap) }
    var best: Lap? { splits.indices.lazy.map(lap).min(by: Self.isFaster) }
    var worst: Lap? { splits.indices.lazy.map(lap).max(by: Self.isFaster) }

    var average: Duration? {
        guard let total = splits.last else { return nil }
        return total / count
    }

    /// The first laps, up to that many.
    func first(_ count: Int) -> [Lap] {
        splits.indices.prefix(count).map(lap)
    }

    /// The last laps, up to that many.
    func last(_ count: Int) -> [Lap] {
        splits.indices.suffix(count).map(lap)
    }

    private func lap(at index: Int) -> Lap {
        let start = index == 0 ? .zero : splits[index - 1]
        let end = splits[index]
        return Lap(number: index + 1, time: end - start, total: end)
    }

    private static func isFaster(_ lap: Lap, than other: Lap) -> Bool {
        lap.time < other.time
    }
}
