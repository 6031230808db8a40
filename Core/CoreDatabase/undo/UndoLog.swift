import CoreDomain

/// Records whatever SQL writes to some tables as steps that can be undone and redone, so that no
/// operation needs an inverse of its own.
///
///     let undoLog = UndoLog<NotesAction>(database: database, tables: ["notes"], label: \.label)
///
///     func add(_ text: String) async -> Result<Void, NotesError> {
///         await undoLog.write(as: .added(text)) { connection in
///             try connection.execute("INSERT INTO notes (text) VALUES (\(text))")
///         }
///     }
///
/// The feature's migrations must include `Migration.undoLog`. `Action` is the domain's value for
/// what a step did, and `label`, which `presentation/` supplies, puts it into words.
///
/// A plain `Database.write` makes no step, and undo leaves its work alone: only the columns that
/// the step changed are put back. Undo refuses, and changes nothing, when such a write has changed
/// the same column, taken a key that must come back, or referred to a row that must go. So give
/// `AUTOINCREMENT` to a table that such writes add to, and they never take an id that is free only
/// for the moment.
///
/// Undo keeps the primary key of a row. A table with any other key than an integer gets new row
/// ids, so do not sort it by them.
public struct UndoLog<Action>: Undoing {
    /// Brings derived tables, such as a search index, up to date with an undo or a redo.
    public typealias CatchUp = @Sendable (Connection, RestoredRows) throws -> Void

    private let database: Database
    private let tables: [String]
    private let label: @Sendable (Action) -> String
    private let afterRestoring: CatchUp

    /// `tables` must have every table of the user's data that a step may change, also one that
    /// only `ON DELETE CASCADE` reaches. The log does not notice one that is missing: undoing a
    /// deletion would bring the row back without the rows that went with it, and report nothing.
    /// Leave out only caches, and tables that triggers or `afterRestoring` keep up to date.
    ///
    /// `afterRestoring` runs in the same transaction, before foreign keys are checked. No
    /// `ON DELETE` action runs during an undo, so it is also where a cache drops its orphans.
    public init(
        database: Database,
        tables: [String],
        label: @escaping @Sendable (Action) -> String,
        afterRestoring: @escaping CatchUp = { _, _ in }
    ) {
        self.database = database
        self.tables = tables
        self.label = label
        self.afterRestoring = afterRestoring
    }

    /// Runs `body` as one transaction and one step. No step is kept if it changed nothing.
    public func write<Value: Sendable, Failure: FeatureError>(
        as action: Action,
        _ body: @Sendable (Connection) throws -> Value
    ) async -> Result<Value, Failure> where Action: Sendable {
        await write(as: { _ in action }, body)
    }

    /// The same, for an action that depends on what `body` returns. When that is `nil`, the write
    /// is kept but makes no step.
    public func write<Value: Sendable, Failure: FeatureError>(
        as action: @Sendable (Value) -> Action?,
        _ body: @Sendable (Connection) throws -> Value
    ) async -> Result<Value, Failure> {
        await database.write { connection in
            try record(on: connection, as: action) {
                try body(connection)
            }
        }
    }

    /// Makes a step of one part of a transaction that the caller has opened with `Database.write`.
    /// An error from `body` must end that transaction.
    public func record<Value>(
        on connection: Connection,
        as action: (Value) -> Action?,
        _ body: () throws -> Value
    ) throws -> Value {
        let steps = StepStore(connection: connection, author: database.identity)
        let id = try steps.nextID()
        let shapes = try tables.map { try TableShape(named: $0, on: connection) }
        let value = try TableRecorder.record(shapes, as: id, on: connection, body)

        guard try !steps.tables(changedBy: id).isEmpty, let action = action(value) else {
            try steps.forget(id)
            return value
        }
        try steps.forgetUndoneSteps()
        try steps.add(id, label: label(action), isUndone: false)
        return value
    }

    /// Undoes the last step or redoes the last undone one, if the permission covers it.
    public func take(
        _ direction: UndoDirection,
        allowing permission: UndoPermission
    ) async -> Result<UndoOutcome, Fault> {
        await database.writeWithoutForeignKeys { connection in
            let steps = StepStore(connection: connection, author: database.identity)
            guard let next = try steps.next(direction) else { return .nothingLeft }
            guard permission.covers(next.step, isOwn: next.isOwn) else {
                return .needsConsent(next.step)
            }

            do {
                try reverse(next, direction, in: steps)
            } catch is UndoConflict {
                throw Fault.overtaken(next.step, direction)
            }
            return .done(next.step)
        }
    }

    /// Putting a step's rows back is itself recorded. That record replaces the step, and is what
    /// the opposite direction will put back.
    private func reverse(
        _ stored: StoredStep,
        _ direction: UndoDirection,
        in steps: StepStore
    ) throws {
        let connection = steps.connection
        let changedTables = try steps.tables(changedBy: stored.id)
        guard changedTables.isSubset(of: tables) else { throw UndoConflict() }

        let names = tables.filter(changedTables.contains)
        let shapes = try names.map { try TableShape(named: $0, on: connection) }
        let reversal = try steps.nextID()
        try TableRecorder.record(shapes, as: reversal, on: connection) {
            for table in shapes {
                let restorer = TableRestorer(table: table, step: stored.id, connection: connection)
                try restorer.restore(recordedAs: reversal)
            }
        }

        try afterRestoring(connection, RestoredRows(step: reversal, connection: connection))
        guard try !connection.hasBrokenReferences(around: names) else { throw UndoConflict() }

        try steps.forget(stored.id)
        try steps.add(reversal, label: stored.step.label, isUndone: direction == .undo)
    }
}
