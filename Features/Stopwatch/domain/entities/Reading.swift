import CoreDomain

/// A stopwatch as it stands at one moment.
struct Reading: Equatable, Sendable, Identifiable {
    enum Status: String, Sendable {
        case initial, running, paused
    }

    let stopwatch: Stopwatch
    let moment: Moment

    var id: StopwatchName { stopwatch.name }

    /// A countdown that has run out counts as paused.
    var status: Status {
        guard stopwatch.startedAt != nil else { return .initial }
        return stopwatch.runningSince == nil || isDone ? .paused : .running
    }

    var elapsed: Duration {
        let counted = stopwatch.banked + (stopwatch.runningSince.map(moment.time(since:)) ?? .zero)
        // After a reboot the wall clock may be behind, but a recorded lap has certainly passed.
        let certain = max(counted, stopwatch.splits.last ?? .zero)
        return min(certain, stopwatch.limit ?? certain)
    }

    var remaining: Duration? { stopwatch.limit.map { $0 - elapsed } }
    var isDone: Bool { remaining == .zero }
    /// Whether a countdown could start on it.
    var isFree: Bool { status == .initial || isDone }
    var laps: Laps { Laps(splits: stopwatch.splits) }

    /// The lap that is under way. With the recorded laps it adds up to the total.
    var currentLap: Lap {
        Lap(
            number: stopwatch.splits.count + 1,
            time: elapsed - (stopwatch.splits.last ?? .zero),
            total: elapsed
        )
    }

    /// What history keeps of the run, or `nil` before it has begun.
    var run: Run? {
        stopwatch.startedAt.map {
            Run(name: id, startedAt: $0, elapsed: elapsed, laps: laps, limit: stopwatch.limit)
        }
    }
}
