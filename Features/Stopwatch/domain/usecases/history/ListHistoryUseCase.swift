import CoreDomain

/// Lists the finished runs, with the latest day first. Within a day, the last one filed is first.
struct ListHistoryUseCase: Sendable {
    let runs: any RunRepository
    let time: any TimeSource

    func execute() async -> Result<[HistoryEntry], StopwatchError> {
        await runs.all().map { filedRuns in
            let entries = filedRuns.map { HistoryEntry($0, time: time) }
            return entries.sorted { first, second in
                (first.started.day, first.id) > (second.started.day, second.id)
            }
        }
    }
}
