import CSQLite
import CoreDomain

/// A compiled statement with `?` for its values: the fast way to write many rows.
public final class Statement {
    let handle: OpaquePointer
    private unowned let connection: Connection
    private(set) var isInUse = false
    lazy var columns = Dictionary(
        (0..<sqlite3_column_count(handle)).map {
            (String(cString: sqlite3_column_name(handle, $0)), $0)
        }
    ) { first, _ in first }

    init(_ text: String, on connection: Connection) throws(Fault) {
        var handle: OpaquePointer?
        sqlite3_prepare_v2(connection.handle, text, -1, &handle, nil)
        guard let handle else { throw connection.lastFault }
        self.handle = handle
        self.connection = connection
    }

    deinit { sqlite3_finalize(handle) }

    /// Runs once, with one value for each `?`.
    public func execute(_ values: any SQLConvertible...) throws {
        try run(values.map(\.sqlValue)) { _ in true }
    }

    /// Hands each row to `visit` for as long as that returns `true`.
    func run(_ values: [SQLValue], visit: (Row) throws -> Bool) throws {
        isInUse = true
        defer {
            sqlite3_reset(handle)
            isInUse = false
        }
        for (index, value) in zip(Int32(1)..., values) where bind(value, at: index) != SQLITE_OK {
            throw connection.lastFault
        }
        while true {
            switch sqlite3_step(handle) {
            case SQLITE_ROW:
                guard try visit(Row(statement: self, path: connection.path)) else { return }
            case SQLITE_DONE: return
            default: throw connection.lastFault
            }
        }
    }

    private func bind(_ value: SQLValue, at index: Int32) -> Int32 {
        let copyNow = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        return switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, Int64(number))
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text):
            sqlite3_bind_text(handle, index, text, Int32(clamping: text.utf8.count), copyNow)
        }
    }
}
