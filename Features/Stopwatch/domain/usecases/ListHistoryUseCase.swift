import CoreDomain

/// The filed runs, newest first.
struct ListHistoryUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let time: any TimeSource

    func execute() async -> Result<[HistoryEntry], StopwatchError> {
        await stopwatches.history().map { runs in
            zip(1..., runs).map {
                HistoryEntry(id: $0, run: $1, started: time.localTime(of: $1.startedAt))
            }.reversed()
        }
    }
}
