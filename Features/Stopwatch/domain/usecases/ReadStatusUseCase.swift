/// Reads one stopwatch and arms the alarms of all. A status bar asks for this every second, so both
/// are done from one read.
struct ReadStatusUseCase: Sendable {
    struct Status: Sendable {
        let reading: Reading
        let isAnyInUse: Bool
        let warnings: [AlarmWarning]
    }

    let listStopwatches: ListStopwatchesUseCase
    let armAlarms: ArmAlarmsUseCase
    let timer: TimerService

    /// With `prefersActive`, the name counts only when no stopwatch is in use. An unknown name
    /// reads as zero.
    func execute(
        _ name: StopwatchName,
        prefersActive: Bool
    ) async -> Result<Status, StopwatchError> {
        await .catching {
            let readings = try await listStopwatches.execute().get()
            let unused = Stopwatch(name: name).reading(at: timer.now)
            let named = readings.first { $0.name == name } ?? unused
            let active = readings.active

            return Status(
                reading: prefersActive ? active ?? named : named,
                isAnyInUse: active != nil,
                warnings: await armAlarms.execute(among: readings)
            )
        }
    }
}
