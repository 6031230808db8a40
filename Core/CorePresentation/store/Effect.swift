/// What a reducer wants done. The store does it, and work answers with events.
public struct Effect<Event: Sendable, Route: Sendable>: Sendable {
    package enum Step: Sendable {
        case load(LoadID, isEndless: Bool, @Sendable () -> AsyncStream<Event>)
        case cancel(LoadID)
        case commit(@Sendable () async -> Event)
        case request(Request)
    }

    /// A step that only the navigator can take.
    package enum Request: Sendable {
        case route(Route)
        case back
        case notify(Notice)
        case notifyIfUnseen(Notice)
        case confirm(String, then: Event)
    }

    package let steps: [Step]

    /// Nothing.
    public static var none: Self { Self(steps: []) }

    /// Each of the effects, started in order.
    public static func merge(_ effects: Self...) -> Self { Self(steps: effects.flatMap(\.steps)) }

    /// A read. It replaces the load with the same id, and is cancelled when the screen closes.
    public static func load(_ id: LoadID = .content, _ work: @escaping @Sendable () async -> Event)
        -> Self
    {
        Self(steps: [.load(id, isEndless: false) { .producing { emit in emit(await work()) } }])
    }

    /// A load that answers several times and then ends, such as a cached page and then the fresh one.
    public static func load<Value: Sendable>(
        _ id: LoadID = .content,
        each values: @escaping @autoclosure @Sendable () -> AsyncStream<Value>,
        as event: @escaping @Sendable (Value) -> Event
    ) -> Self {
        Self(steps: [.load(id, isEndless: false) { values().events(event) }])
    }

    /// A load that never ends. It stops while another screen covers this one, so start it in `refresh`.
    public static func observe<Value: Sendable>(
        _ id: LoadID = .content,
        each values: @escaping @autoclosure @Sendable () -> AsyncStream<Value>,
        as event: @escaping @Sendable (Value) -> Event
    ) -> Self {
        Self(steps: [.load(id, isEndless: true) { values().events(event) }])
    }

    /// Stops the load with that id, if there is one.
    public static func cancel(_ id: LoadID) -> Self { Self(steps: [.cancel(id)]) }

    /// A write. Commits run in order, are never cancelled, and are awaited before the program exits.
    public static func commit(_ work: @escaping @Sendable () async -> Event) -> Self {
        Self(steps: [.commit(work)])
    }

    /// Hands a route to the feature's flow.
    public static func route(_ route: Route) -> Self { Self(steps: [.request(.route(route))]) }

    /// Closes the screen.
    public static var back: Self { Self(steps: [.request(.back)]) }

    /// Shows a notice above the footer until the next key.
    public static func notify(_ notice: Notice) -> Self { Self(steps: [.request(.notify(notice))]) }

    /// For a failed commit whose message the screen keeps in its own state. The notice shows only
    /// if the user has left the screen or quits, and would otherwise never learn of the failure.
    public static func notifyIfUnseen(_ notice: Notice) -> Self {
        Self(steps: [.request(.notifyIfUnseen(notice))])
    }

    /// Asks a question, and sends the event if the user says yes.
    public static func confirm(_ question: String, then event: Event) -> Self {
        Self(steps: [.request(.confirm(question, then: event))])
    }
}

extension AsyncStream where Element: Sendable {
    fileprivate func events<Event: Sendable>(_ event: @escaping @Sendable (Element) -> Event)
        -> AsyncStream<Event>
    {
        AsyncStream<Event> { await first { _ in true }.map(event) }
    }
}
