import CoreDomain

/// Ends the lap that is under way on a running stopwatch.
struct RecordLapUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        await editor.edit(name, expecting: run) { reading throws(StopwatchError) in
            try reading.require(.running)

            var stopwatch = reading.stopwatch
            stopwatch.splits.append(cutToHundredths(reading.elapsed))
            return .save(stopwatch, as: .recordedLap(name))
        }
    }

    /// Laps are kept as they are shown, so that the shown laps add up to the shown total.
    private func cutToHundredths(_ time: Duration) -> Duration {
        let hundredths = time.milliseconds / TimerService.resolution.milliseconds
        return TimerService.resolution * hundredths
    }
}
