import CSQLite
import CoreDomain

/// The row that a query has reached. It is valid only inside the closure that receives it.
///
///     let title: String = try row["title"]
///     let year: Int? = try row["year"]
public struct Row {
    let statement: Statement
    /// The database's path, for messages.
    let path: String

    /// The named column, as the type that the caller expects. Throws when the column is missing
    /// or holds something else.
    @inlinable public subscript<Value: SQLConvertible>(column: String) -> Value {
        get throws(Fault) {
            try value(at: index(of: column))
        }
    }

    /// Inlining spares every cell a look-up of its type.
    @inlinable func value<Value: SQLConvertible>(at index: Int32) throws(Fault) -> Value {
        guard let value = Value(sqlValue: storedValue(at: index)) else {
            throw unreadableValue(at: index)
        }
        return value
    }

    @usableFromInline func index(of column: String) throws(Fault) -> Int32 {
        guard let index = statement.columnIndexesByName[column] else {
            throw .damaged(path, detail: "no column \(column)")
        }
        return index
    }

    @usableFromInline func unreadableValue(at index: Int32) -> Fault {
        .damaged(path, detail: "an unreadable \(statement.columnName(at: index))")
    }

    @usableFromInline func storedValue(at index: Int32) -> SQLValue {
        let handle = statement.handle
        switch sqlite3_column_type(handle, index) {
        case SQLITE_NULL:
            return .null
        case SQLITE_INTEGER:
            return .integer(Int(sqlite3_column_int64(handle, index)))
        case SQLITE_FLOAT:
            return .real(sqlite3_column_double(handle, index))
        default:
            // The text is read by its length, because it may contain a zero byte.
            let start = sqlite3_column_text(handle, index)
            let length = Int(sqlite3_column_bytes(handle, index))
            let bytes = UnsafeBufferPointer(start: start, count: length)
            return .text(String(decoding: bytes, as: UTF8.self))
        }
    }
}
