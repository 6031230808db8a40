import CoreDomain

/// Lists the finished runs, newest first.
struct ListHistoryUseCase: Sendable {
    let repository: any StopwatchRepository
    let time: any TimeSource

    func execute() async -> Result<[HistoryEntry], StopwatchError> {
        await repository.history().map { runs in
            let oldestFirst = zip(1..., runs).map { number, run in
                HistoryEntry(id: number, run: run, started: time.localTime(of: run.startedAt))
            }
            return oldestFirst.reversed()
        }
    }
}
