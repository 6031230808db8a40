extension Effect {
    /// Long work that sends events on its way, and returns the last one.
    package typealias JobWork =
        @Sendable (_ send: @escaping @Sendable (Event) -> Void) async ->
        Event

    /// One thing for the store to do. An effect is a list of these.
    package enum Step: Sendable {
        case load(LoadID, LoadKind, @Sendable () -> AsyncStream<Event>)
        case cancel(LoadID)
        case commit(@Sendable () async -> Event)
        case job(JobWork)
        case request(Request)
    }

    /// A step that the store cannot take itself, and hands to whoever shows the screen. Each case
    /// comes from the effect of the same name.
    public enum Request: Sendable {
        case route(Route)
        case back
        case notify(Notice)
        case notifyIfUnseen(Notice)
        case confirm(String, then: Event)
    }

    init(_ step: Step) {
        self.init(steps: [step])
    }
}

/// How long a screen counts as waiting for a load.
package enum LoadKind: Sendable {
    /// Until the load ends.
    case awaited
    /// Until its first answer, since it never ends.
    case endless
    /// Not at all.
    case background
}
