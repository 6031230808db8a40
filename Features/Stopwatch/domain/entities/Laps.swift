struct Lap: Equatable, Sendable, Identifiable {
    let number: Int
    let time: Duration
    let total: Duration

    var id: Int { number }
}

/// The recorded laps of a run, worked out from the totals so that they always add up.
struct Laps: Equatable, Sendable {
    let splits: [Duration]

    var all: [Lap] {
        splits.indices.map {
            Lap(
                number: $0 + 1,
                time: splits[$0] - ($0 > 0 ? splits[$0 - 1] : .zero),
                total: splits[$0]
            )
        }
    }

    var best: Lap? { all.min { $0.time < $1.time } }
    var worst: Lap? { all.max { $0.time < $1.time } }
    var average: Duration? { splits.last.map { $0 / splits.count } }
}
