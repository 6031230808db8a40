/// Turns the laps of one run into rows. It finds the best and worst lap once, not for each row.
///
///     let rows = reading.shownLaps.map(LapRowMapper(reading.laps).row)
struct LapRowMapper {
    private let recordedCount: Int
    private let best: Lap?
    private let worst: Lap?

    init(_ laps: Laps) {
        recordedCount = laps.count
        best = laps.best
        worst = laps.worst
    }

    func row(for lap: Lap) -> LapRow {
        LapRow(lap, rank: rank(of: lap))
    }

    private func rank(of lap: Lap) -> LapRow.Rank {
        guard lap.number <= recordedCount else { return .current }
        // When all laps took the same time, none is the best or the worst.
        guard best?.time != worst?.time else { return .ordinary }

        switch lap {
        case best: return .best
        case worst: return .worst
        default: return .ordinary
        }
    }
}
