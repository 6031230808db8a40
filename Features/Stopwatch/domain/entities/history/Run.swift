import CoreDomain

/// A run that has ended, as history keeps it.
struct Run: Equatable, Sendable {
    var name: StopwatchName
    var startedAt: Timestamp
    var elapsed: Duration
    var laps: Laps
    /// The length that was set, if the run was a countdown.
    let countdown: Duration?
    /// When the time was counted, as far as that is known. A run from release 1.0.0 has none, and
    /// neither has one that was added with only a date.
    var stretches: [Stretch] = []

    /// The part of `elapsed` that no stretch accounts for.
    var unplacedTime: Duration {
        max(.zero, elapsed - stretches.totalLength)
    }

    /// Moves the whole run, with its pauses.
    mutating func move(to start: Timestamp) {
        let shift = start - startedAt
        startedAt = start
        stretches = stretches.map { stretch in
            Stretch(start: stretch.start + shift, length: stretch.length)
        }
    }

    /// Changes the run at its end, as if it had been stopped sooner or later.
    mutating func resize(to length: Duration) {
        var timeLeft = length - unplacedTime
        var kept: [Stretch] = []
        for (index, stretch) in stretches.enumerated() where timeLeft > .zero {
            let isLast = index == stretches.count - 1
            let keptLength = isLast ? timeLeft : min(timeLeft, stretch.length)
            kept.append(Stretch(start: stretch.start, length: keptLength))
            timeLeft -= keptLength
        }

        elapsed = length
        stretches = kept
        laps = Laps(splits: laps.splits.filter { $0 <= length })
    }
}

/// A run in history, with the number that it keeps for good.
struct FiledRun: Equatable, Sendable, Identifiable {
    let id: Int
    var run: Run
}

/// A filed run with the day and time at which it started in the user's time zone.
struct HistoryEntry: Equatable, Sendable, Identifiable {
    let id: Int
    let run: Run
    let started: LocalTime
}

extension HistoryEntry {
    init(_ filed: FiledRun, time: any TimeSource) {
        self.init(id: filed.id, run: filed.run, started: time.localTime(of: filed.run.startedAt))
    }
}
