/// Holds a screen's state, passes events to its reducer and runs the effects. It has no logic of its own.
@MainActor
public final class Store<Logic: Reducer> {
    package typealias Effect = CorePresentation.Effect<Logic.Event, Logic.Route>

    private struct Load {
        let task: Task<Void, Never>
        let isEndless: Bool
        var hasAnswered = false
    }

    /// The present state.
    public private(set) var state: Logic.State
    /// Called after each event with what the navigator should do, which is often nothing.
    package var didChange: ([Effect.Request]) -> Void = { _ in }
    /// Called when a commit is done, before the reducer hears of it.
    package var didCommit: () -> Void = {}
    package var commits = CommitQueue()

    private let reducer: Logic
    private var loads: [LoadID: Load] = [:]
    private var isClosed = false

    /// Nothing loads until the screen is shown.
    public init(_ reducer: Logic, state: Logic.State) {
        self.reducer = reducer
        self.state = state
    }

    /// Whether an answer is still owed. An endless load owes only its first.
    package var isLoading: Bool { loads.values.contains { !($0.isEndless && $0.hasAnswered) } }

    /// Passes an event to the reducer. A flow uses it to bring a screen another screen's reply.
    public func send(_ event: Logic.Event) { run(reducer.reduce(&state, event)) }

    package func refresh() { run(reducer.refresh(&state)) }

    package func stopObserving() {
        for (id, load) in loads where load.isEndless { cancel(id) }
    }

    package func close() {
        isClosed = true
        for id in loads.keys { cancel(id) }
    }

    private func run(_ effect: Effect) {
        var requests: [Effect.Request] = []
        for step in effect.steps {
            switch step {
            case .load(let id, let isEndless, let events): load(id, isEndless: isEndless, events)
            case .cancel(let id): cancel(id)
            case .commit(let work): commit(work)
            case .request(let request): requests.append(request)
            }
        }
        didChange(requests)
    }

    private func load(
        _ id: LoadID,
        isEndless: Bool,
        _ events: @escaping @Sendable () -> AsyncStream<Logic.Event>
    ) {
        guard !isClosed else { return }
        cancel(id)
        // The work itself is in the stream's own task, which is not on the main queue.
        let task = Task(executorPreference: MainQueueExecutor.shared) {
            await self.take(events, of: id)
        }
        loads[id] = Load(task: task, isEndless: isEndless)
    }

    private func take(_ events: @Sendable () -> AsyncStream<Logic.Event>, of id: LoadID) async {
        for await event in events() where !Task.isCancelled {
            loads[id]?.hasAnswered = true
            send(event)
        }
        guard !Task.isCancelled else { return }
        loads[id] = nil
        didChange([])
    }

    private func commit(_ work: @escaping @Sendable () async -> Logic.Event) {
        commits.append {
            let event = await work()
            self.didCommit()
            self.send(event)
        }
    }

    private func cancel(_ id: LoadID) { loads.removeValue(forKey: id)?.task.cancel() }
}
