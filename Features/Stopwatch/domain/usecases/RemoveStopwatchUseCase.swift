/// Forgets a named stopwatch, and files its run in history.
struct RemoveStopwatchUseCase: Sendable {
    let repository: any StopwatchRepository
    let timer: TimerService

    func execute(
        _ name: StopwatchName,
        expecting run: ExpectedRun = .any
    ) async -> Result<Void, StopwatchError> {
        guard name != .main else { return .failure(.mainCannotBeRemoved) }

        let now = timer.now
        let result = await repository.update(name) { stored throws(StopwatchError) in
            guard let stored else { throw .notFound(name) }
            try run.check(stored)
            return .delete(filing: stored.reading(at: now).run, as: .removed(name))
        }
        return result.map { _ in }
    }
}
