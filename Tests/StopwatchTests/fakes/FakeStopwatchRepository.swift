import CoreDomain

@testable import Stopwatch

/// Keeps the stopwatches in memory, and fails on request.
actor FakeStopwatchRepository: StopwatchRepository {
    private var stopwatches = [StopwatchName.main: Stopwatch(name: .main)]
    private var runs: [Run] = []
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

    func update(_ name: StopwatchName, _ decide: Decision) -> Result<Stopwatch?, StopwatchError> {
        if let failure {
            return .failure(failure)
        }
        do {
            let change = try decide(stopwatches[name])
            stopwatches[name] = change.stopwatch
            if let run = change.finishedRun {
                runs.append(run)
            }
            latest.set(all())
            return .success(change.stopwatch)
        } catch {
            return .failure(error)
        }
    }

    func history() -> Result<[Run], StopwatchError> {
        unlessFailing(runs)
    }

    private func unlessFailing<Value>(_ value: Value) -> Result<Value, StopwatchError> {
        guard let failure else { return .success(value) }
        return .failure(failure)
    }
}
