import CoreDomain

/// Files a run that no stopwatch timed.
struct AddRunUseCase: Sendable {
    let runs: any RunRepository
    let calendar: LocalCalendar

    /// Without a `startTime`, all of the run counts on its day, however long it is.
    func execute(
        _ name: StopwatchName,
        length: TimerLength,
        on day: CalendarDay,
        at startTime: TimeOfDay?
    ) async -> Result<HistoryEntry, StopwatchError> {
        let start = calendar.timestamp(of: startTime ?? .midnight, on: day)
        let run = Run(
            name: name,
            startedAt: start,
            elapsed: length.duration,
            laps: Laps(splits: []),
            countdown: nil,
            stretches: startTime == nil ? [] : [Stretch(start: start, length: length.duration)]
        )
        return await runs.add(run).map { HistoryEntry($0, time: calendar.time) }
    }
}
