/// The changes that more than one use case makes.
extension Reading {
    var starting: StopwatchChange {
        var started = stopwatch
        started.startedAt = moment.wall
        started.runningSince = moment
        return .save(started, as: .started(name))
    }

    var pausing: StopwatchChange {
        var paused = settled
        paused.runningSince = nil
        return .save(paused, as: .paused(name))
    }

    var resuming: StopwatchChange {
        var resumed = stopwatch
        resumed.runningSince = moment
        return .save(resumed, as: .resumed(name))
    }

    func filing() throws(StopwatchError) -> StopwatchChange {
        guard let run else { throw .wrongStatus(name, .initial) }
        return .save(Stopwatch(name: name), filing: run, as: .filed(run))
    }

    /// The stopwatch as if it had been paused and resumed at this moment. Its time is the same, but
    /// no alarm that has passed still counts as due.
    var settled: Stopwatch {
        guard stopwatch.runningSince != nil else { return stopwatch }

        var settled = stopwatch
        settled.elapsedAtPause = elapsed
        settled.stretches = stretches
        settled.runningSince = moment
        return settled
    }
}
