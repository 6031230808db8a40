import CSQLite
import CoreDomain

extension Connection {
    /// Copies a consistent state, even while others write. The copy gets its name once it is whole.
    func copy(to destination: String) throws(Fault) {
        let draft = try DraftFile(path: "\(destination).partial", destination: destination)
        defer { draft.remove() }

        try copyPages(to: draft)
        try draft.publishReplacing()
    }

    private func copyPages(to draft: DraftFile) throws(Fault) {
        let target = try Connection(path: draft.destination, draft: draft)
        guard let backup = sqlite3_backup_init(target.handle, "main", handle, "main") else {
            throw target.lastFault()
        }

        let allPages: Int32 = -1
        let code = sqlite3_backup_step(backup, allPages)
        sqlite3_backup_finish(backup)
        guard code == SQLITE_DONE else { throw Fault(sqlite: code, path: target.path) }
    }
}
