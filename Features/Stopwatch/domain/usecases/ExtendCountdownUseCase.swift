/// Gives a countdown more time. With intervals, the phase that is under way gets it.
///
/// A countdown that has run out starts again from now, as a snoozed alarm does.
struct ExtendCountdownUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        by length: TimerLength,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        let extra = length.duration
        return await editor.edit(name, expecting: run) { reading throws(StopwatchError) in
            guard let countdown = reading.stopwatch.countdown else { throw .notACountdown(name) }

            var stopwatch = reading.isDone ? reading.settled : reading.stopwatch
            stopwatch.countdown = countdown + extra
            stopwatch.phaseEnds = stopwatch.phaseEnds.map { end in
                let hasPassed = end <= reading.elapsed && end < countdown
                return hasPassed ? end : end + extra
            }
            return .save(stopwatch, as: .extended(name, by: extra))
        }
    }
}
