import CoreDomain
import Synchronization

/// Lets a long command stop in good order at Ctrl-C, so that it can say how far it got.
///
/// A command counts as long once it reports progress. Until then, a signal ends the app at once.
final class Interruption: Sendable {
    private struct State {
        var isWatching = false
        var signal: Int32?
        var cancel: @Sendable () -> Void = {}
    }

    /// Work that waits for input or a lock cannot notice a cancellation, so it gets only this long.
    private static let grace = Duration.seconds(2)

    private let state = Mutex(State())
    private let time: any TimeSource

    init(time: any TimeSource) {
        self.time = time
    }

    /// The signal that interrupted the command, if one did.
    var signal: Int32? {
        state.withLock { $0.signal }
    }

    /// Runs the work as a task that the first signal cancels.
    func run<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value) async throws
        -> Value
    {
        let task = Task(operation: work)
        state.withLock { state in
            state.cancel = { task.cancel() }
        }
        return try await task.value
    }

    /// Starts catching signals. Later calls do nothing.
    func watchForSignals() {
        let wasWatching = state.withLock { state in
            defer { state.isWatching = true }
            return state.isWatching
        }
        if !wasWatching {
            Signals.captureEndings(interrupt)
        }
    }

    private func interrupt(by signal: Int32) {
        // From here on, a second signal ends the app at once.
        Signals.release()
        let cancel = state.withLock { state in
            state.signal = signal
            return state.cancel
        }
        cancel()

        Task {
            _ = await time.sleep(for: Self.grace)
            Signals.takeDefaultAction(signal)
        }
    }
}
