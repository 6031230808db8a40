import CoreDomain

@testable import Stopwatch

/// Keeps the finished runs in memory, and fails to list them on request.
actor FakeRunRepository: RunRepository {
    private var runs: [FiledRun] = []
    private var lastID = 0
    private var failure: StopwatchError?

    func fail(with failure: StopwatchError?) {
        self.failure = failure
    }

    func all() -> Result<[FiledRun], StopwatchError> {
        failure.map(Result.failure) ?? .success(runs)
    }

    func add(_ run: Run) -> Result<FiledRun, StopwatchError> {
        lastID += 1
        let filed = FiledRun(id: lastID, run: run)
        runs.append(filed)
        return .success(filed)
    }

    func update(
        _ id: FiledRun.ID,
        _ edit: Edit
    ) -> Result<EditOutcome<FiledRun, FiledRun>, StopwatchError> {
        guard let index = runs.firstIndex(where: { $0.id == id }) else {
            return .failure(.runNotFound(id))
        }
        guard let edited = edit(runs[index].run) else {
            return .success(.changedElsewhere(runs[index]))
        }
        runs[index].run = edited
        return .success(.saved(runs[index]))
    }

    func remove(_ ids: [FiledRun.ID]) -> Result<Void, StopwatchError> {
        if let missing = ids.first(where: { !runs.map(\.id).contains($0) }) {
            return .failure(.runNotFound(missing))
        }
        runs.removeAll { ids.contains($0.id) }
        return .success(())
    }
}
