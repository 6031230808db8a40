/// A value as SQLite holds it.
public enum SQLValue: Equatable, Sendable {
    case null
    case integer(Int)
    case real(Double)
    case text(String)
}

/// A type that can be bound to a statement and read from a column. Raw-value types need only declare it.
public protocol SQLConvertible: Sendable {
    /// Fails when the column holds something else.
    init?(sqlValue: SQLValue)
    /// What is bound.
    var sqlValue: SQLValue { get }
}
