import CSQLite
import CoreDomain

/// The first bytes of an SQLite file, as they are on disk, whatever its log holds.
///
/// The layout is described in "Database File Format" in SQLite's manual.
struct FileHeader {
    /// A database is at least one page long.
    static let smallestPageSize = 512

    private static let length = 100
    private static let signature = "SQLite format 3\0"
    private static let pageSizeField = 16..<18
    private static let pageCountField = 28..<32
    /// This size does not fit its field, and is stored as 1.
    private static let largestPageSize = 65_536

    private let bytes: [UInt8]

    /// Reads through SQLite's own descriptor. Opening and closing another one would release every
    /// lock that this process holds on the file.
    init(of connection: Connection) throws(Fault) {
        var file: UnsafeMutablePointer<sqlite3_file>?
        sqlite3_file_control(connection.handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)

        var bytes = [UInt8](repeating: 0, count: Self.length)
        let read = file?.pointee.pMethods?.pointee.xRead
        let code = read?(file, &bytes, Int32(Self.length), 0)

        // SQLite's header file defines this code by a macro that Swift does not import.
        let shortRead = SQLITE_IOERR | (2 << 8)
        guard code == SQLITE_OK || code == shortRead else {
            throw Fault(sqlite: SQLITE_IOERR, path: connection.path)
        }
        self.bytes = bytes
    }

    var hasSignature: Bool { bytes.starts(with: Self.signature.utf8) }

    /// How many bytes long the file says that it is.
    var declaredLength: Int {
        let storedPageSize = number(in: Self.pageSizeField)
        let pageSize = storedPageSize == 1 ? Self.largestPageSize : storedPageSize
        return pageSize * number(in: Self.pageCountField)
    }

    private func number(in field: Range<Int>) -> Int {
        bytes[field].reduce(0) { number, byte in number << 8 | Int(byte) }
    }
}
