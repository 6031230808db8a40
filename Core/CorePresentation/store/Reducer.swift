/// A screen's logic: the only code that changes its state. Business rules belong in use cases.
public protocol Reducer: Sendable {
    /// All that the screen knows.
    associatedtype State: Equatable & Sendable
    /// What the user does, and what effects answer.
    associatedtype Event: Sendable
    /// Where the screen can lead. The feature's flow turns each route into a screen.
    associatedtype Route: Sendable = Never

    /// Changes the state at once, and describes anything else that should happen.
    func reduce(_ state: inout State, _ event: Event) -> Effect<Event, Route>

    /// Loads what the screen shows. Called whenever it comes to the top, and after another process has written.
    func refresh(_ state: inout State) -> Effect<Event, Route>
}

extension Reducer {
    /// Loads nothing.
    public func refresh(_ state: inout State) -> Effect<Event, Route> { .none }
}
