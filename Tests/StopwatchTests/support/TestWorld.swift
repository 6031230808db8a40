import CoreDomain
import TestSupport

@testable import Stopwatch

/// The real use cases on a fake repository and a manual clock.
struct TestWorld {
    static let diskFailure = StopwatchError.fault(Fault("The disk failed.", remedy: "Try again."))

    let clock = ManualClock()
    let repository = FakeStopwatchRepository()

    var timer: TimerService { TimerService(time: clock) }
    var editor: StopwatchEditor { StopwatchEditor(repository: repository, timer: timer) }
    var actions: StopwatchActions { StopwatchActions(editor: editor) }
    var startCountdown: StartCountdownUseCase { StartCountdownUseCase(editor: editor) }
    var listHistory: ListHistoryUseCase { ListHistoryUseCase(repository: repository, time: clock) }

    var readStopwatch: ReadStopwatchUseCase {
        ReadStopwatchUseCase(repository: repository, timer: timer)
    }

    var listStopwatches: ListStopwatchesUseCase {
        ListStopwatchesUseCase(repository: repository, timer: timer)
    }

    var removeStopwatch: RemoveStopwatchUseCase {
        RemoveStopwatchUseCase(repository: repository, timer: timer)
    }

    /// Performs an action that the test expects to succeed.
    @discardableResult
    func perform(_ action: StopwatchAction, on name: StopwatchName = .main) async throws -> Reading
    {
        try await actions.perform(action, on: name).get()
    }

    /// Starts a countdown on the main stopwatch.
    @discardableResult
    func countDown(from length: String) async throws -> Reading {
        try await startCountdown.execute(.main, length: CountdownLength(length)).get()
    }

    func mainReading() async throws -> Reading {
        try await readStopwatch.execute(.main).get()
    }

    func history() async throws -> [Run] {
        try await repository.history().get()
    }
}
