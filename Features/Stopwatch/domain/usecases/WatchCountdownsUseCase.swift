import CoreDomain

/// Emits each countdown as it runs out, whichever process started it.
///
/// If the stopwatches cannot be read it says so once and keeps trying, so that a passing failure
/// does not silence the countdowns that follow.
struct WatchCountdownsUseCase: Sendable {
    /// No countdown is shorter, so one that another process starts is seen by the time it ends.
    private static let checkInterval = Duration.seconds(1)

    let listStopwatches: ListStopwatchesUseCase
    let time: any TimeSource

    func execute() -> AsyncStream<Result<Reading, StopwatchError>> {
        .producing { emit in
            var tracker = DoneCountdownTracker()
            var lastFailure: StopwatchError?
            var wait = Self.checkInterval

            repeat {
                switch await listStopwatches.execute() {
                case .success(let readings):
                    for reading in tracker.takeNewlyDone(from: readings) {
                        emit(.success(reading))
                    }
                    lastFailure = nil
                    wait = timeUntilNextCheck(of: readings)
                case .failure(let failure):
                    if failure != lastFailure {
                        emit(.failure(failure))
                    }
                    lastFailure = failure
                    wait = Self.checkInterval
                }
            } while await time.sleep(for: wait)
        }
    }

    /// The usual interval, or less if a countdown ends sooner.
    private func timeUntilNextCheck(of readings: [Reading]) -> Duration {
        let remainingTimes = readings.filter(\.isRunning).compactMap(\.remaining)
        guard let soonestEnd = remainingTimes.min() else { return Self.checkInterval }
        return min(soonestEnd, Self.checkInterval)
    }
}

/// Remembers which countdowns were done at the last check, so that each is announced once.
private struct DoneCountdownTracker {
    private var alreadyDone: [Stopwatch]?

    /// The first check finds none, because whatever is done by then ran out before anyone watched.
    mutating func takeNewlyDone(from readings: [Reading]) -> [Reading] {
        let done = readings.filter(\.isDone)
        let doneBefore = alreadyDone
        alreadyDone = done.map(\.stopwatch)

        guard let doneBefore else { return [] }
        return done.filter { !doneBefore.contains($0.stopwatch) }
    }
}
