import CoreDomain

/// A reducer whose events and state may hold a credential as plain text, as a form's do.
protocol SecretHandling {
    var handlesSecret: Bool { get }
}

/// Writes one step of a reducer to the trace: its cause, the change of state, and the effects.
struct StoreTracer<Logic: Reducer> {
    private let before: StateDump
    private let hidesValues: Bool

    /// Fails while the trace is off, so that no state is looked at.
    init?(_ reducer: Logic, before state: @autoclosure () -> Logic.State) {
        guard Trace.isOn else { return nil }
        before = StateDump(state())
        hidesValues = (reducer as? any SecretHandling)?.handlesSecret ?? false
    }

    func record(_ cause: some Sendable, after state: Logic.State, effect: Store<Logic>.Effect) {
        let screen = String(describing: Logic.self)
        Trace.record(.event, "\(screen) \(hidesValues ? StateDump.hidden : summary(of: cause))")

        if !hidesValues {
            for line in StateDump(state).differences(from: before) {
                Trace.record(.state, line)
            }
        }
        for step in effect.steps {
            Trace.record(.effect, name(of: step))
        }
    }

    /// An answer can carry a whole list, which the change of state shows anyway.
    private func summary(of cause: some Sendable) -> String {
        let mostValues = 8
        let lines = StateDump(cause).lines
        let shown = lines.prefix(mostValues).joined(separator: ", ")
        return lines.count > mostValues ? "\(shown), and \(lines.count - mostValues) more" : shown
    }

    private func name(of step: Store<Logic>.Effect.Step) -> String {
        switch step {
        case .load(let id, let kind, _): "load \(id.name) (\(kind))"
        case .cancel(let id): "cancel \(id.name)"
        case .commit: "commit"
        case .job: "job"
        case .request(.route(let route)): hidesValues ? "route" : "route \(summary(of: route))"
        case .request(.back): "back"
        case .request(.notify(let notice)): "notify \(notice.text)"
        case .request(.notifyIfUnseen(let notice)): "notify if unseen \(notice.text)"
        case .request(.confirm(let question, _)): "confirm \(question)"
        }
    }
}
