import CoreDomain

/// Lists every name that a stopwatch or a filed run has, in order.
struct ListNamesUseCase: Sendable {
    let repository: any StopwatchRepository
    let runs: any RunRepository

    func execute() async -> Result<[StopwatchName], StopwatchError> {
        await .catching {
            let ofStopwatches = try await repository.all().get().map(\.name)
            let ofRuns = try await runs.all().get().map(\.run.name)
            return Set(ofStopwatches + ofRuns).sorted()
        }
    }
}
