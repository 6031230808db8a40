import CoreDomain

/// A stopwatch as it stands at one moment.
///
///     let reading = stopwatch.reading(at: timer.now)
///     reading.status     // .running
///     reading.remaining  // 120 seconds, a minute into a countdown of three
struct Reading: Equatable, Sendable {
    /// The raw values are what `--json` prints.
    enum Status: String, Sendable {
        case initial, running, paused
    }

    let stopwatch: Stopwatch
    let moment: Moment

    var name: StopwatchName { stopwatch.name }
    var laps: Laps { Laps(splits: stopwatch.splits) }

    /// A countdown that has run out counts as paused.
    var status: Status {
        guard stopwatch.startedAt != nil else { return .initial }
        guard stopwatch.runningSince != nil, !isDone else { return .paused }
        return .running
    }

    var isRunning: Bool { status == .running }

    /// The time counted so far, without pauses. A countdown stops counting at its end.
    var elapsed: Duration {
        var counted = stopwatch.elapsedAtPause
        if let runningSince = stopwatch.runningSince {
            counted += moment.time(since: runningSince)
        }
        // After a reboot the wall clock may be behind, but a recorded lap has certainly passed.
        counted = max(counted, endOfLastLap)

        guard let countdown = stopwatch.countdown else { return counted }
        return min(counted, countdown)
    }

    /// What is left of a countdown, or `nil` if this is none.
    var remaining: Duration? {
        stopwatch.countdown.map { $0 - elapsed }
    }

    /// Whether this is a countdown that has run out.
    var isDone: Bool { remaining == .zero }

    /// When a running countdown will run out, unless it is paused or extended.
    var endsAt: Timestamp? {
        guard isRunning, let since = stopwatch.runningSince, let countdown = stopwatch.countdown
        else { return nil }

        return since.wall + (countdown - stopwatch.elapsedAtPause)
    }

    /// This is `nil` unless intervals are under way.
    var phase: IntervalPhase? {
        IntervalPhase(at: elapsed, among: stopwatch.phaseEnds)
    }

    /// When the time so far was counted.
    var stretches: [Stretch] {
        guard let runningSince = stopwatch.runningSince else { return stopwatch.stretches }
        let latest = Stretch(start: runningSince.wall, length: elapsed - stopwatch.elapsedAtPause)
        return stopwatch.stretches + [latest]
    }

    var canStartCountdown: Bool { status == .initial || isDone }

    /// The lap that is under way. With the recorded laps it adds up to the total.
    var currentLap: Lap {
        Lap(number: laps.count + 1, time: elapsed - endOfLastLap, total: elapsed)
    }

    /// What history would keep if the run ended now, or `nil` before it has begun.
    var run: Run? {
        guard let startedAt = stopwatch.startedAt else { return nil }
        return Run(
            name: name,
            startedAt: startedAt,
            elapsed: elapsed,
            laps: laps,
            countdown: stopwatch.countdown,
            stretches: stretches
        )
    }

    private var endOfLastLap: Duration { stopwatch.splits.last ?? .zero }

    /// Throws unless the stopwatch has the status that an action needs.
    func require(_ neededStatus: Status) throws(StopwatchError) {
        guard !isDone else { throw .countdownIsDone(name) }
        guard status == neededStatus else { throw .wrongStatus(name, status) }
    }
}

extension [Reading] {
    /// The one that a status bar is about: the first that is running, or else the first in use.
    var active: Reading? {
        first(where: \.isRunning) ?? first { $0.status != .initial }
    }
}

extension [Stopwatch] {
    /// A reading of each stopwatch, in order of name.
    func readings(at moment: Moment) -> [Reading] {
        let ordered = sorted { first, second in first.name < second.name }
        return ordered.map { $0.reading(at: moment) }
    }
}
