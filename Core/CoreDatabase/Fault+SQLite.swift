import CSQLite
import CoreDomain

extension Fault {
    init(sqlite code: Int32, _ detail: String, path: String) {
        switch code {
        case SQLITE_FULL:
            self.init(
                "The disk that holds \(path) is full.",
                remedy: "Free some space and try again."
            )
        case SQLITE_IOERR:
            self.init(
                "\(path) could not be read or written: the disk may be full or failing.",
                remedy: "Check the free space and try again."
            )
        case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM:
            self.init(
                "\(path) cannot be opened for writing: it or its folder is read-only or out of reach.",
                remedy: "Check the permissions, or point SATCHEL_HOME at another folder."
            )
        case SQLITE_BUSY, SQLITE_LOCKED:
            self.init("Another program is holding \(path).", remedy: "Let it finish and try again.")
        case SQLITE_CORRUPT, SQLITE_NOTADB:
            self = .damaged(path, detail)
        default:
            self.init(
                "SQLite refused a request on \(path): \(detail).",
                remedy: "Run `satchel doctor` to check it."
            )
        }
    }

    static func damaged(_ path: String, _ detail: String) -> Fault {
        Fault(
            "\(path) is damaged (\(detail)) and was left as it is.",
            remedy: "Restore it from a backup, or move it away to start afresh."
        )
    }
}
