import CoreDomain
import Observation

/// Holds a screen's state, passes events to its reducer and runs the effects.
///
///     let store = Store(NoteListReducer(listNotes: listNotes), state: .init())
///     store.send(.addTapped)
///
/// A store has no logic of its own. It is observable, so a SwiftUI view or
/// `withObservationTracking` that reads `state` hears of the next change.
@MainActor
@Observable
public final class Store<Logic: Reducer> {
    /// The reducer's effects.
    public typealias Effect = CorePresentation.Effect<Logic.Event, Logic.Route>

    /// What the store tells whoever shows its screen, after each event.
    public struct Update {
        /// The routes, notices and questions to act on. There are often none.
        public internal(set) var requests: [Effect.Request] = []
        /// Whether the event was a commit's answer. An error then means that a write was lost.
        package var answersCommit = false
    }

    /// The present state.
    public private(set) var state: Logic.State

    /// Called after each event. The navigator sets it, and so does an app that has no navigator.
    @ObservationIgnored public var didChange: (Update) -> Void = { _ in }
    /// Called when a commit is done, before the reducer hears of it.
    @ObservationIgnored package var didCommit: () -> Void = {}
    /// The navigator replaces this with the queue that all screens share.
    @ObservationIgnored package var commits = CommitQueue()

    private let reducer: Logic
    @ObservationIgnored private var loads: [LoadID: RunningLoad] = [:]
    @ObservationIgnored private var jobs: [Task<Logic.Event, Never>] = []
    @ObservationIgnored private var isClosed = false

    /// Nothing loads until the screen is shown.
    public init(_ reducer: Logic, state: Logic.State) {
        self.reducer = reducer
        self.state = state
    }

    /// Passes an event to the reducer. A flow uses it to bring a screen another screen's reply.
    public func send(_ event: Logic.Event) {
        run(reduce(event))
    }

    // MARK: What the navigator calls

    /// Whether the screen still waits for an answer.
    package var isLoading: Bool {
        loads.values.contains(where: \.isAwaited)
    }

    package var isLoadingInBackground: Bool {
        loads.values.contains { $0.kind == .background }
    }

    package var unsavedText: UnsavedText? {
        reducer.unsavedText(in: state)
    }

    /// Loads what the screen shows. Call it whenever the screen appears.
    public func refresh() {
        let tracer = StoreTracer(reducer, before: state)
        let effect = reducer.refresh(&state)
        tracer?.record("refresh", after: state, effect: effect)
        run(effect)
    }

    /// Stops the endless loads, because another screen covers this one.
    package func stopObserving() {
        for (id, load) in loads where load.kind == .endless {
            cancelLoad(id)
        }
    }

    /// Cancels loads and jobs for good, because the screen has closed. Commits go on.
    public func close() {
        isClosed = true
        for id in loads.keys {
            cancelLoad(id)
        }
        for job in jobs {
            job.cancel()
        }
    }

    // MARK: Running effects

    private func reduce(_ event: Logic.Event) -> Effect {
        let tracer = StoreTracer(reducer, before: state)
        let effect = reducer.reduce(&state, event)
        tracer?.record(event, after: state, effect: effect)
        return effect
    }

    private func run(_ effect: Effect, answersCommit: Bool = false) {
        var update = Update(answersCommit: answersCommit)
        for step in effect.steps {
            switch step {
            case .load(let id, let kind, let events):
                startLoad(id, kind: kind, events: events)
            case .cancel(let id):
                cancelLoad(id)
            case .commit(let work):
                commits.append { self.finishCommit(with: await work()) }
            case .job(let work):
                startJob(work)
            case .request(let request):
                update.requests.append(request)
            }
        }
        didChange(update)
    }

    private func startLoad(
        _ id: LoadID,
        kind: LoadKind,
        events: @escaping @Sendable () -> AsyncStream<Logic.Event>
    ) {
        guard !isClosed else { return }
        cancelLoad(id)

        // This task only passes answers on. The work runs in the stream's own task.
        let task = Task(executorPreference: MainQueueExecutor.shared) {
            await self.receive(events, from: id)
        }
        loads[id] = RunningLoad(task: task, kind: kind)
    }

    private func receive(_ events: @Sendable () -> AsyncStream<Logic.Event>, from id: LoadID) async
    {
        for await event in events() where !Task.isCancelled {
            loads[id]?.hasAnswered = true
            send(event)
        }

        // The id of a cancelled load may already belong to the load that replaced it.
        guard !Task.isCancelled else { return }
        loads[id] = nil
        didChange(Update())
    }

    private func cancelLoad(_ id: LoadID) {
        loads.removeValue(forKey: id)?.task.cancel()
    }

    private func startJob(_ work: @escaping Effect.JobWork) {
        let progress = AsyncStream.makeStream(of: Logic.Event.self)
        let job = Task.detached {
            defer { progress.continuation.finish() }
            return await work { progress.continuation.yield($0) }
        }
        jobs.append(job)

        commits.startJob {
            for await event in progress.stream {
                self.send(event)
            }
            self.finishCommit(with: await job.value)
        }
    }

    private func finishCommit(with answer: Logic.Event) {
        didCommit()
        run(reduce(answer), answersCommit: true)
    }
}

/// A load that has started and not yet ended.
private struct RunningLoad {
    let task: Task<Void, Never>
    let kind: LoadKind
    var hasAnswered = false

    var isAwaited: Bool {
        switch kind {
        case .awaited: true
        case .endless: !hasAnswered
        case .background: false
        }
    }
}
