extension Reading {
    /// The recorded laps and then the one under way, so that they add up to the total.
    var shownLaps: [Lap] { shownLaps(recorded: laps.count) }

    /// The same, with only the last so many of the recorded laps.
    func shownLaps(recorded count: Int) -> [Lap] {
        stopwatch.splits.isEmpty ? [] : laps.last(count) + [currentLap]
    }
}

extension Laps {
    /// The best, worst and average time, or empty text until there is a lap.
    var statistics: String {
        guard let best, let worst, let average else { return "" }
        let parts = [
            "Best \(TimeMapper.withHundredths(best.time))",
            "Worst \(TimeMapper.withHundredths(worst.time))",
            "Average \(TimeMapper.withHundredths(average))",
        ]
        return parts.joined(separator: "   ")
    }
}
