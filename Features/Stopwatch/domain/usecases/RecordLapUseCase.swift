import CoreDomain

struct RecordLapUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<Reading, StopwatchError> {
        // Read the clock first: waiting for the database must not lengthen the lap.
        let now = timer.now
        return await stopwatches.update(name) { stopwatch throws(StopwatchError) in
            let reading = stopwatch.reading(at: now)
            try reading.require(.running)
            // Kept in hundredths, as they are shown, so that the shown laps add up to the shown total.
            stopwatch.splits.append(.milliseconds(reading.elapsed.milliseconds / 10 * 10))
        }
        .map { $0.reading(at: now) }
    }
}
