import CoreDomain

@testable import Stopwatch

/// Keeps the stopwatches in memory, and fails on request.
actor FakeStopwatchRepository: StopwatchRepository {
    /// Where it files the runs.
    let runs = FakeRunRepository()

    private var stopwatches = [StopwatchName.main: Stopwatch(name: .main)]
    private var failure: StopwatchError?
    private let latest = StateStore<Result<[Stopwatch], StopwatchError>>(.success([]))

    /// Makes every call fail from now on, or work again if `failure` is `nil`.
    func fail(with failure: StopwatchError?) {
        self.failure = failure
    }

    func all() -> Result<[Stopwatch], StopwatchError> {
        unlessFailing(Array(stopwatches.values))
    }

    func observe() -> AsyncStream<Result<[Stopwatch], StopwatchError>> {
        latest.set(all())
        return latest.values()
    }

    func update(
        _ name: StopwatchName,
        _ decide: Decision
    ) async -> Result<StoredChange, StopwatchError> {
        if let failure {
            return .failure(failure)
        }
        do {
            let change = try decide(stopwatches[name])
            stopwatches[name] = change.stopwatch
            latest.set(all())

            guard let run = change.finishedRun else {
                return .success(StoredChange(change: change, filedRun: nil))
            }
            return await runs.add(run).map { StoredChange(change: change, filedRun: $0) }
        } catch {
            return .failure(error)
        }
    }

    private func unlessFailing<Value>(_ value: Value) -> Result<Value, StopwatchError> {
        guard let failure else { return .success(value) }
        return .failure(failure)
    }
}
