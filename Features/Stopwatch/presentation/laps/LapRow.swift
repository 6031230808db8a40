/// A lap as the screens and the commands show it.
struct LapRow: Equatable {
    /// How a lap stands among the others.
    enum Rank {
        case best, worst, current, ordinary
    }

    let number: String
    let time: String
    let total: String
    let rank: Rank

    init(_ lap: Lap, rank: Rank) {
        number = String(lap.number)
        time = TimeMapper.withHundredths(lap.time)
        total = TimeMapper.withHundredths(lap.total)
        self.rank = rank
    }

    var note: String {
        switch rank {
        case .best: "best"
        case .worst: "worst"
        case .current: "so far"
        case .ordinary: ""
        }
    }
}
