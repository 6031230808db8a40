import CSQLite
import CoreDomain

/// The row that a query has reached. It is valid only inside the closure that receives it.
public struct Row {
    let statement: Statement
    let path: String

    /// The named column as the type that the caller expects. Throws when it is missing or holds something else.
    public subscript<Value: SQLConvertible>(column: String) -> Value {
        get throws(Fault) {
            guard let index = statement.columns[column] else {
                throw .damaged(path, "no column \(column)")
            }
            return try value(at: index)
        }
    }

    func value<Value: SQLConvertible>(at index: Int32) throws(Fault) -> Value {
        guard let value = Value(sqlValue: stored(at: index)) else {
            throw .damaged(
                path,
                "an unreadable \(String(cString: sqlite3_column_name(statement.handle, index)))"
            )
        }
        return value
    }

    private func stored(at index: Int32) -> SQLValue {
        let handle = statement.handle
        switch sqlite3_column_type(handle, index) {
        case SQLITE_NULL: return .null
        case SQLITE_INTEGER: return .integer(Int(sqlite3_column_int64(handle, index)))
        case SQLITE_FLOAT: return .real(sqlite3_column_double(handle, index))
        default:
            let start = sqlite3_column_text(handle, index)
            let bytes = UnsafeBufferPointer(
                start: start,
                count: Int(sqlite3_column_bytes(handle, index))
            )
            return .text(String(decoding: bytes, as: UTF8.self))
        }
    }
}
