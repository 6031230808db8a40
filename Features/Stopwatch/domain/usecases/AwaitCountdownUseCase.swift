import CoreDomain

/// Waits until a countdown has run out, through any pause.
///
/// It fails if the countdown is reset meanwhile, even if another one has taken its name.
struct AwaitCountdownUseCase: Sendable {
    /// Often enough to show every second, and to notice soon what another process has done.
    private static let checkInterval = Duration.milliseconds(250)

    let readStopwatch: ReadStopwatchUseCase
    let time: any TimeSource

    func execute(
        _ countdown: Stopwatch,
        progress: (Reading) -> Void
    ) async -> Result<Reading, StopwatchError> {
        await .catching {
            while true {
                let reading = try await readStopwatch.execute(countdown.name).get()
                let isSameRun = reading.stopwatch.startedAt == countdown.startedAt
                guard isSameRun, let remaining = reading.remaining else {
                    throw StopwatchError.countdownWasReset(countdown.name)
                }
                if reading.isDone {
                    return reading
                }
                progress(reading)

                let wait =
                    reading.isRunning ? min(remaining, Self.checkInterval) : Self.checkInterval
                guard await time.sleep(for: wait) else { throw CancellationError() }
            }
        }
    }
}
