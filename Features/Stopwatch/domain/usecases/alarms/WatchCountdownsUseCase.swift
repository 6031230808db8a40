import CoreDomain

/// Emits each countdown as it runs out or changes phase, whichever process started it.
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
            var tracker = DueAlarmTracker()
            var lastFailure: StopwatchError?
            var wait = Self.checkInterval

            repeat {
                switch await listStopwatches.execute() {
                case .success(let readings):
                    for reading in tracker.takeNewlyDue(from: readings) {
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
        let remainingTimes = readings.compactMap(\.timeUntilNextAlarm)
        guard let soonestEnd = remainingTimes.min() else { return Self.checkInterval }
        return min(soonestEnd, Self.checkInterval)
    }
}

/// Remembers which alarms have been due at a check, so that each is announced once.
private struct DueAlarmTracker {
    private var seen: Set<Alarm> = []
    private var isFirstCheck = true

    /// The first check finds none, because whatever is due by then came before anyone watched.
    mutating func takeNewlyDue(from readings: [Reading]) -> [Reading] {
        let newlyDue = readings.filter { reading in
            guard let alarm = reading.dueAlarm else { return false }
            return seen.insert(alarm).inserted
        }
        defer { isFirstCheck = false }
        return isFirstCheck ? [] : newlyDue
    }
}
