import CoreDomain

/// What a reducer wants done. The store does it, and the work answers with events.
///
///     case .deleteTapped:
///         return .commit { .deleteFinished(await deleteNote.execute(id)) }
///     case .deleteFinished(let result):
///         return .merge(.notify(Notice(result)), refresh(&state))
///
/// A *load* reads and may be cancelled. A *commit* writes and never is.
public struct Effect<Event: Sendable, Route: Sendable>: Sendable {
    package let steps: [Step]

    /// Nothing.
    public static var none: Self {
        Self(steps: [])
    }

    /// Each of the effects, started in order.
    public static func merge(_ effects: Self...) -> Self {
        Self(steps: effects.flatMap(\.steps))
    }
}

// MARK: Reading

extension Effect {
    /// A read. It replaces the load with the same id, and is cancelled when the screen closes.
    public static func load(
        _ id: LoadID = .content,
        _ work: @escaping @Sendable () async -> Event
    ) -> Self {
        Self(.load(id, .awaited) { .answering(with: work) })
    }

    /// A load that no key waits for, such as the details in a side pane.
    public static func loadInBackground(
        _ id: LoadID,
        _ work: @escaping @Sendable () async -> Event
    ) -> Self {
        Self(.load(id, .background) { .answering(with: work) })
    }

    /// A load that answers several times and then ends, such as with a cached page and then the
    /// fresh one.
    public static func load<Value: Sendable>(
        _ id: LoadID = .content,
        each values: @escaping @autoclosure @Sendable () -> AsyncStream<Value>,
        as event: @escaping @Sendable (Value) -> Event
    ) -> Self {
        Self(.load(id, .awaited) { values().events(event) })
    }

    /// A load that never ends. It stops while another screen covers this one, so start it in
    /// `refresh`.
    public static func observe<Value: Sendable>(
        _ id: LoadID = .content,
        each values: @escaping @autoclosure @Sendable () -> AsyncStream<Value>,
        as event: @escaping @Sendable (Value) -> Event
    ) -> Self {
        Self(.load(id, .endless) { values().events(event) })
    }

    /// Stops the load with that id, if there is one.
    public static func cancel(_ id: LoadID) -> Self {
        Self(.cancel(id))
    }
}

// MARK: Writing

extension Effect {
    /// A write. Commits run in order, are never cancelled, and are awaited before the app exits.
    ///
    /// Answer a failure with `notify` or `notifyIfUnseen`, so that a user who is quitting is told.
    public static func commit(_ work: @escaping @Sendable () async -> Event) -> Self {
        Self(.commit(work))
    }

    /// A long write that reports on its way. Closing the screen cancels its task, but its last
    /// answer is still awaited, so that the user learns how far it got.
    static func job(_ work: @escaping JobWork) -> Self {
        Self(.job(work))
    }
}

// MARK: Navigating and telling the user

extension Effect {
    /// Hands a route to the feature's flow.
    public static func route(_ route: Route) -> Self {
        Self(.request(.route(route)))
    }

    /// Closes the screen.
    public static var back: Self {
        Self(.request(.back))
    }

    /// Shows a notice until the user's next action.
    public static func notify(_ notice: Notice) -> Self {
        Self(.request(.notify(notice)))
    }

    /// For a failed commit whose message the screen keeps in its own state. The notice shows only
    /// if the user has left the screen or quits, and would otherwise never learn of the failure.
    public static func notifyIfUnseen(_ notice: Notice) -> Self {
        Self(.request(.notifyIfUnseen(notice)))
    }

    /// Asks a question, and sends the event if the user says yes.
    public static func confirm(_ question: String, then event: Event) -> Self {
        Self(.request(.confirm(question, then: event)))
    }
}

extension AsyncStream where Element: Sendable {
    fileprivate static func answering(with work: @escaping @Sendable () async -> Element) -> Self {
        .producing { emit in emit(await work()) }
    }

    /// The same stream with each value turned into an event. It starts no task of its own.
    fileprivate func events<Event: Sendable>(
        _ event: @escaping @Sendable (Element) -> Event
    ) -> AsyncStream<Event> {
        AsyncStream<Event> {
            let next = await first { _ in true }
            return next.map(event)
        }
    }
}
