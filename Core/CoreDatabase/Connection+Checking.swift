import CSQLite
import CoreDomain

extension Connection {
    /// Refuses a file that does not start as a database does.
    ///
    /// This must come before the first query. SQLite takes a file of one byte or none for a new
    /// database, deletes its log, and writes over it.
    func checkHeader() throws(Fault) {
        let length = DatabaseFile(path: path).length
        guard length > 0 else { throw refuseAsDamaged("it is empty") }
        guard length >= FileHeader.smallestPageSize else { throw refuseAsDamaged(Self.cutShort) }
        guard try FileHeader(of: self).hasSignature else {
            throw refuseAsDamaged("it does not start as a database does")
        }
    }

    /// Refuses a file that has lost its end. Call it in a transaction that has read something.
    func checkLength() throws {
        let file = DatabaseFile(path: path)
        let declaredLength = try FileHeader(of: self).declaredLength
        guard file.length < declaredLength else { return }

        // A sound file is also too short while its log is being folded in, and after a crash at
        // that moment. The log then holds the missing pages, which only reading them can show.
        guard file.unfinishedLog != nil else { throw refuseAsDamaged(Self.cutShort) }
        try checkPages()
    }

    /// Reads every page, but does not compare the indexes with their tables.
    func checkPages() throws {
        try requireOK(from: "PRAGMA quick_check(1)")
    }

    /// Runs every check on what is on disk now, which may have changed since it was opened.
    func checkWholeFile() throws {
        try checkHeader()
        try run(script: "PRAGMA shrink_memory")
        try transaction(.read) { _ in
            try requireOK(from: "PRAGMA integrity_check(1)")
            try checkLength()
        }
    }

    /// The fault for a damaged file. It also keeps SQLite from writing to the file on closing.
    func refuseAsDamaged(_ detail: String) -> Fault {
        // An empty log has nothing to fold in, so SQLite may tidy it away as usual.
        if DatabaseFile(path: path).unfinishedLog != nil {
            csqlite_disable_checkpoint_on_close(handle)
        }
        return .damaged(path, detail: detail)
    }

    private static let cutShort = "it is cut short"

    private func requireOK(from check: SQL) throws {
        let verdict: String = try value(check) ?? ""
        guard verdict != "ok" else { return }

        // The first line may be only a heading: "*** in database main ***".
        let finding = verdict.split(separator: "\n").last ?? "no verdict"
        throw refuseAsDamaged(String(finding))
    }
}
