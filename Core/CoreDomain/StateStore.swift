import Synchronization

/// Holds state that outlives a screen, and tells every observer when it changes.
///
///     let store = StateStore(0)
///     Task {
///         for await count in store.values() {
///             print(count)
///         }
///     }
///     store.set(1)
public final class StateStore<Value: Equatable & Sendable>: Sendable {
    private struct State {
        var value: Value
        var observers: [Int: AsyncStream<Value>.Continuation] = [:]
        var lastObserverID = 0
    }

    private let state: Mutex<State>

    /// Starts with `value`.
    public init(_ value: Value) {
        state = Mutex(State(value: value))
    }

    /// Replaces the value. Observers hear of it only if it differs.
    public func set(_ value: Value) {
        state.withLock { state in
            guard state.value != value else { return }

            state.value = value
            for observer in state.observers.values {
                observer.yield(value)
            }
        }
    }

    /// The present value, then each later one. A slow observer skips to the newest.
    public func values() -> AsyncStream<Value> {
        let (stream, observer) = AsyncStream.makeStream(
            of: Value.self,
            bufferingPolicy: .bufferingNewest(1)
        )

        let id = state.withLock { state in
            state.lastObserverID += 1
            state.observers[state.lastObserverID] = observer
            observer.yield(state.value)
            return state.lastObserverID
        }
        observer.onTermination = { [weak self] _ in self?.removeObserver(id) }
        return stream
    }

    private func removeObserver(_ id: Int) {
        state.withLock { $0.observers[id] = nil }
    }
}
