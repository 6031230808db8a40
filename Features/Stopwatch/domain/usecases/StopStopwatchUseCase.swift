/// Does what a reset does, but answers with the run that was filed.
struct StopStopwatchUseCase: Sendable {
    let repository: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<HistoryEntry, StopwatchError> {
        let now = timer.now
        let result = await repository.update(name) { stored throws(StopwatchError) in
            try (stored ?? Stopwatch(name: name)).reading(at: now).filing()
        }
        return result.flatMap { stored in
            guard let filed = stored.filedRun else { return .failure(.wrongStatus(name, .initial)) }
            return .success(HistoryEntry(filed, time: timer.time))
        }
    }
}
