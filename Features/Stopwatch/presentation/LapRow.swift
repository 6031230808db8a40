/// A lap as the screens and the commands show it.
struct LapRow: Equatable {
    enum Rank: String {
        case best, worst
        case current = "so far"
        case ordinary = ""
    }

    let number: String
    let time: String
    let total: String
    let rank: Rank

    init(_ lap: Lap, rank: Rank) {
        (number, time, total) = (
            String(lap.number), TimeMapper.text(lap.time), TimeMapper.text(lap.total)
        )
        self.rank = rank
    }

    var note: String { rank.rawValue }
}

extension Reading {
    /// The recorded laps, then the one under way, so that they add up to the total.
    var shownLaps: [Lap] { stopwatch.splits.isEmpty ? [] : laps.all + [currentLap] }

    /// Maps any of `shownLaps` to its row.
    var lapRow: (Lap) -> LapRow {
        let count = stopwatch.splits.count
        let (best, worst) =
            laps.best?.time == laps.worst?.time ? (nil, nil) : (laps.best, laps.worst)
        return { lap in
            LapRow(
                lap,
                rank: lap.number > count
                    ? .current : lap == best ? .best : lap == worst ? .worst : .ordinary
            )
        }
    }
}

extension Laps {
    /// Empty until there is a lap.
    var statistics: String {
        guard let best, let worst, let average else { return "" }
        return
            "Best \(TimeMapper.text(best.time))   Worst \(TimeMapper.text(worst.time))   Average \(TimeMapper.text(average))"
    }
}
