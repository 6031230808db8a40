/// A feature's history of changes, which can be taken back and made again.
///
///     public var undoHistory: (any Undoing)? { container.undoLog }
///
/// A feature hands one to the app as `Feature.undoHistory`, and so gets undo and redo on every
/// screen and as commands.
public protocol Undoing: Sendable {
    /// Undoes the last step or redoes the last undone one, if the permission covers it.
    func take(
        _ direction: UndoDirection,
        allowing permission: UndoPermission
    ) async -> Result<UndoOutcome, Fault>
}

/// Which way to go through the history.
public enum UndoDirection: Sendable {
    case undo
    case redo
}

/// Which step may be taken. Several processes share one history, and a screen must not take back
/// another's change unasked.
public enum UndoPermission: Equatable, Sendable {
    /// Whichever is next, as a command does.
    case anyStep
    /// Only one that this process made.
    case ownStep
    /// Only the one that the user was asked about.
    case step(UndoStep)
}

/// What came of an undo or a redo.
public enum UndoOutcome: Equatable, Sendable {
    case done(UndoStep)
    case nothingLeft
    /// Nothing changed, because the permission does not cover this step, which is next.
    case needsConsent(UndoStep)
}

/// One change in the history.
public struct UndoStep: Equatable, Sendable {
    /// Tells this step from every other that the history has ever held.
    public let token: String
    /// What was done, such as "Added Ferns".
    public let label: String

    /// `label` is a sentence without its full stop.
    public init(token: String, label: String) {
        self.token = token
        self.label = label
    }
}
