import CorePresentation
import Testing

/// Runs a reducer one event at a time, and fails the test for any change of state that was not spelled out.
@MainActor
package final class TestStore<Logic: Reducer> {
    package typealias Change = (inout Logic.State) -> Void

    package private(set) var state: Logic.State
    package private(set) var routes: [Logic.Route] = []
    /// The text of each notice that had any.
    package private(set) var notices: [String] = []
    /// The last question, with the event that a yes would send.
    package private(set) var question: (text: String, yes: Logic.Event)?
    package private(set) var wentBack = false

    private let reducer: Logic
    private var loads: [LoadID: AsyncStream<Logic.Event>] = [:]
    private var commits: [@Sendable () async -> Logic.Event] = []

    package init(_ reducer: Logic, state: Logic.State) {
        self.reducer = reducer
        self.state = state
    }

    /// Does what opening the screen does.
    package func refresh(
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) {
        step(reducer.refresh, expecting: change, at: place)
    }

    package func send(
        _ event: Logic.Event,
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) {
        step({ reducer.reduce(&$0, event) }, expecting: change, at: place)
    }

    /// Passes the next answer of that load to the reducer.
    package func receive(
        _ id: LoadID = .content,
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) async throws {
        let event = await loads[id]?.first { @Sendable _ in true }
        send(
            try #require(event, "That load has nothing to answer.", sourceLocation: place),
            at: place,
            expecting: change
        )
    }

    /// Runs the oldest waiting commit, and passes its answer to the reducer.
    package func commit(
        at place: SourceLocation = #_sourceLocation,
        expecting change: Change = { _ in }
    ) async throws {
        try #require(!commits.isEmpty, "No commit is waiting.", sourceLocation: place)
        send(await commits.removeFirst()(), at: place, expecting: change)
    }

    package func isLoading(_ id: LoadID = .content) -> Bool { loads[id] != nil }

    private func step(
        _ reduce: (inout Logic.State) -> Effect<Logic.Event, Logic.Route>,
        expecting change: Change,
        at place: SourceLocation
    ) {
        var expected = state
        change(&expected)
        for step in reduce(&state).steps {
            switch step {
            case .load(let id, _, let events): loads[id] = events()
            case .cancel(let id): loads[id] = nil
            case .commit(let work): commits.append(work)
            case .request(.route(let route)): routes.append(route)
            case .request(.back): wentBack = true
            case .request(.notify(let notice)): notices += notice.text.isEmpty ? [] : [notice.text]
            case .request(.notifyIfUnseen): break
            case .request(.confirm(let text, let yes)): question = (text, yes)
            }
        }
        #expect(state == expected, sourceLocation: place)
    }
}
