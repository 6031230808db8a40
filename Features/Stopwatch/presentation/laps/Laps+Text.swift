extension Reading {
    /// The recorded laps and then the one under way, so that they add up to the total.
    var shownLaps: [Lap] {
        stopwatch.splits.isEmpty ? [] : laps.all + [currentLap]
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
