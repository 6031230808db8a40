/// A type that can be bound to a statement and read from a column.
///
/// A type with a raw value needs only to declare it:
///
///     extension TransactionStatus: SQLConvertible {}
public protocol SQLConvertible: Sendable {
    /// Fails when the column holds something else.
    init?(sqlValue: SQLValue)

    /// The value that is bound.
    var sqlValue: SQLValue { get }
}
