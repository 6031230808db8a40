import CorePresentation
import Testing

/// Runs a reducer one event at a time, and fails the test for whatever was not spelled out.
///
///     let store = TestStore(reducer, state: NoteListReducer.State())
///
///     store.refresh()
///     try await store.receive { state in
///         state.notes = ListState([ferns])
///     }
///
/// A change of state that the closure does not make fails the test, with a line-by-line diff. So
/// does a commit that is never run, or a load that is never received, when the store goes away.
@MainActor
public final class TestStore<Logic: Reducer> {
    /// Changes a copy of the old state into the expected new one.
    public typealias Change = (inout Logic.State) -> Void

    /// A question that the reducer asked.
    public struct Question {
        /// What the user would read.
        public let text: String
        /// The event that a yes would send.
        public let yes: Logic.Event
    }

    /// The present state.
    public private(set) var state: Logic.State
    /// Every route so far, oldest first.
    public private(set) var routes: [Logic.Route] = []
    /// The text of each notice that had any.
    public private(set) var notices: [String] = []
    /// The last question, if there was one.
    public private(set) var question: Question?
    /// Whether the reducer has closed its screen.
    public private(set) var wentBack = false

    private let reducer: Logic
    private var loads: [LoadID: AsyncStream<Logic.Event>] = [:]
    private var commits: [@Sendable () async -> Logic.Event] = []
    private let unfinished = UnfinishedEffects()

    /// Nothing happens until `refresh` or `send`.
    public init(_ reducer: Logic, state: Logic.State) {
        self.reducer = reducer
        self.state = state
    }

    /// Does what opening the screen does.
    public func refresh(
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) {
        step(reducer.refresh, expecting: change, at: place)
    }

    /// Passes an event to the reducer.
    public func send(
        _ event: Logic.Event,
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) {
        step({ state in reducer.reduce(&state, event) }, expecting: change, at: place)
    }

    /// Passes the next answer of that load to the reducer.
    public func receive(
        _ id: LoadID = .content,
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) async throws {
        let answer = await loads[id]?.first { @Sendable _ in true }
        let event = try #require(answer, "That load has nothing to answer.", sourceLocation: place)

        unfinished.finishLoad(id)
        send(event, at: place, expecting: change)
    }

    /// Runs the oldest waiting commit, and passes its answer to the reducer.
    public func commit(
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) async throws {
        try #require(!commits.isEmpty, "No commit is waiting.", sourceLocation: place)
        let work = commits.removeFirst()

        unfinished.finishCommit()
        send(await work(), at: place, expecting: change)
    }

    /// Whether that load has been started and not cancelled.
    public func isLoading(_ id: LoadID = .content) -> Bool {
        loads[id] != nil
    }

    /// Lets the test end without receiving that load, which another test covers.
    public func skip(_ id: LoadID = .content) {
        unfinished.finishLoad(id)
    }

    private func step(
        _ reduce: (inout Logic.State) -> Effect<Logic.Event, Logic.Route>,
        expecting change: Change,
        at place: SourceLocation
    ) {
        var expected = state
        change(&expected)

        let effect = reduce(&state)
        for step in effect.steps {
            take(step, at: place)
        }

        if state != expected {
            let diff = StateDump(state).differences(from: StateDump(expected))
            let heading = "The state is not as expected (- expected, + actual):"
            Issue.record("\(([heading] + diff).joined(separator: "\n"))", sourceLocation: place)
        }
    }

    private func take(_ step: Effect<Logic.Event, Logic.Route>.Step, at place: SourceLocation) {
        switch step {
        case .load(let id, let kind, let events):
            loads[id] = events()
            unfinished.finishLoad(id)
            if kind != .endless {
                unfinished.startLoad(id, at: place)
            }
        case .cancel(let id):
            loads[id] = nil
            unfinished.finishLoad(id)
        case .commit(let work):
            commits.append(work)
            unfinished.startCommit(at: place)
        case .job(let work):
            commits.append { await work { _ in } }
            unfinished.startCommit(at: place)
        case .request(let request):
            take(request)
        }
    }

    private func take(_ request: Effect<Logic.Event, Logic.Route>.Request) {
        switch request {
        case .route(let route):
            routes.append(route)
        case .back:
            wentBack = true
        case .notify(let notice):
            if !notice.text.isEmpty {
                notices.append(notice.text)
            }
        case .notifyIfUnseen:
            // The screen of a test store is always in view.
            break
        case .confirm(let text, let yes):
            question = Question(text: text, yes: yes)
        }
    }
}
