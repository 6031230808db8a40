import CSQLite
import CoreDomain

extension Fault {
    /// Puts one of SQLite's result codes into words. `detail` is SQLite's own message.
    init(sqlite code: Int32, detail: String? = nil, path: String) {
        let detail = detail ?? String(cString: sqlite3_errstr(code))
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
                "\(path) cannot be opened for writing: "
                    + "it or its folder is read-only or out of reach.",
                remedy: "Check the permissions, "
                    + "or point \(AppName.variable("HOME")) at another folder."
            )
        case SQLITE_BUSY, SQLITE_LOCKED:
            self.init("Another program is holding \(path).", remedy: "Let it finish and try again.")
        case SQLITE_CORRUPT, SQLITE_NOTADB:
            self = .damaged(path, detail: detail)
        case SQLITE_CONSTRAINT:
            self.init(
                "The change does not fit what \(path) already holds: \(detail).",
                remedy: "Check for a duplicate, or for something that has been removed."
            )
        default:
            self.init(
                "SQLite refused a request on \(path): \(detail).",
                remedy: "Run `\(AppName.command) doctor` to check it."
            )
        }
    }

    static func damaged(_ path: String, detail: String) -> Fault {
        var backups = "the one that `\(AppName.command) backup` made"
        if let copyName = DatabaseFile(path: path).latestCopyName {
            backups += ", or \(copyName), which was saved beside it before an upgrade"
        }
        return Fault(
            "\(path) is damaged (\(detail)) and was left as it is.",
            remedy: """
                Move it away, with any -wal and -shm files beside it. \
                Then copy a backup to its name: \(backups). \
                Without a backup, or if it never held data, \(AppName.title) then starts afresh.
                """
        )
    }

    static func logWithoutDatabase(_ log: String, path: String) -> Fault {
        Fault(
            "\(path) is missing, but its log \(log) is still there.",
            remedy: "Put the file back, or move the log away to restore a backup or start afresh."
        )
    }

    static func writtenByNewerVersion(_ path: String) -> Fault {
        Fault(
            "\(path) was written by a newer version of \(AppName.title) and was left as it is.",
            remedy: "Upgrade \(AppName.title) to open it."
        )
    }

    static func tooManyValues(_ count: Int, limit: Int) -> Fault {
        Fault(
            "The request names \(count) values, and SQLite takes at most \(limit) at once.",
            remedy: "Narrow it down, or do it in several parts."
        )
    }
}
