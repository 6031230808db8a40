/// What came of editing a row that another process may have edited too.
///
/// A use case compares the stored row with the one that the user saw, in the same transaction as
/// its write:
///
///     guard seen == nil || seen == stored else {
///         return .changedElsewhere(stored)
///     }
///
/// A command has shown nothing, so it passes no row and is never stopped.
public enum EditOutcome<Row: Sendable, Saved: Sendable>: Sendable {
    /// The edit is stored.
    case saved(Saved)
    /// Nothing was written, because the row is no longer the one that the user saw. This is the
    /// row as it is now.
    case changedElsewhere(Row)

    /// The same outcome, with what was saved transformed.
    public func map<Other>(
        _ transform: (Saved) throws -> Other
    ) rethrows -> EditOutcome<Row, Other> {
        switch self {
        case .saved(let saved):
            .saved(try transform(saved))
        case .changedElsewhere(let row):
            .changedElsewhere(row)
        }
    }
}

extension EditOutcome: Equatable where Row: Equatable, Saved: Equatable {}
