/// Works out what is left to ring among the countdowns that notify.
struct AlarmSchedule: Sendable {
    /// Where ringing stands at one moment.
    struct Outlook {
        /// The countdowns with an alarm that is due and has not rung.
        var due: [Reading] = []
        var failures: [AlarmWarning] = []
        /// This is `nil` if none of them is running.
        var timeUntilNextAlarm: Duration?

        var needsWaiter: Bool { !due.isEmpty || timeUntilNextAlarm != nil }
    }

    let listStopwatches: ListStopwatchesUseCase
    let log: any AlarmLog

    func outlook() async throws(StopwatchError) -> Outlook {
        try await outlook(among: listStopwatches.execute().get())
    }

    func outlook(among allReadings: [Reading]) async throws(StopwatchError) -> Outlook {
        let readings = allReadings.filter(\.stopwatch.notifies)
        var outlook = Outlook(timeUntilNextAlarm: readings.compactMap(\.timeUntilNextAlarm).min())

        for reading in readings {
            guard let alarm = reading.dueAlarm else { continue }
            switch try await log.state(of: alarm).get() {
            case .unrung:
                outlook.due.append(reading)
            case .failed(let fault):
                outlook.failures.append(.ringingFailed(reading.name, fault))
            case .rung:
                break
            }
        }
        return outlook
    }
}
