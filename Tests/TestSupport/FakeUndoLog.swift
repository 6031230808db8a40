import CoreDomain
import Synchronization

/// Holds a fake repository's contents, and undoes a step by going back to a copy of them.
///
///     let log = FakeUndoLog<[Note], NotesAction>([], label: \.label)
///     log.write(as: .added(note)) { notes in notes.append(note) }
///
/// Keep what undo does not cover, such as a cache or the last id given out, beside it.
public final class FakeUndoLog<Contents: Equatable & Sendable, Action>: Undoing {
    private struct Entry {
        let step: UndoStep
        /// What taking the step goes back to.
        let contents: Contents
    }

    private struct State {
        var contents: Contents
        var entries: [UndoDirection: [Entry]] = [:]
        var lastToken = 0

        /// Replaces the contents, and keeps the old ones as the next step in that direction.
        mutating func move(to newContents: Contents, label: String, backBy way: UndoDirection) {
            lastToken += 1
            let step = UndoStep(token: String(lastToken), label: label)
            entries[way, default: []].append(Entry(step: step, contents: contents))
            contents = newContents
        }
    }

    private let state: Mutex<State>
    private let label: @Sendable (Action) -> String

    /// Starts with these contents and no history. `label` puts an action into words.
    public init(_ contents: Contents, label: @escaping @Sendable (Action) -> String) {
        state = Mutex(State(contents: contents))
        self.label = label
    }

    /// What the fake holds now.
    public var contents: Contents { state.withLock { $0.contents } }

    /// Changes the contents as one step. No step is kept if nothing changed.
    public func write<Value: Sendable>(
        as action: Action,
        _ body: (inout Contents) throws -> Value
    ) rethrows -> Value {
        try write(as: { _ in action }, body)
    }

    /// Keeps nothing if `body` throws. With a `nil` action, the write makes no step.
    public func write<Value: Sendable>(
        as action: (Value) -> Action?,
        _ body: (inout Contents) throws -> Value
    ) rethrows -> Value {
        try state.withLock { state in
            var draft = state.contents
            let value = try body(&draft)

            if draft != state.contents, let action = action(value) {
                state.move(to: draft, label: label(action), backBy: .undo)
                state.entries[.redo] = nil
            } else {
                state.contents = draft
            }
            return value
        }
    }

    /// Undoes the last step or redoes the last undone one. Every step counts as this process's own.
    public func take(
        _ direction: UndoDirection,
        allowing permission: UndoPermission
    ) -> Result<UndoOutcome, Fault> {
        state.withLock { state in
            guard let next = state.entries[direction]?.last else { return .success(.nothingLeft) }
            guard permission.covers(next.step, isOwn: true) else {
                return .success(.needsConsent(next.step))
            }

            let opposite: UndoDirection = direction == .undo ? .redo : .undo
            state.entries[direction]?.removeLast()
            state.move(to: next.contents, label: next.step.label, backBy: opposite)
            return .success(.done(next.step))
        }
    }
}
