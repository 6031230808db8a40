import CoreDatabase
import CoreDomain

/// The error type of the small notes feature that these tests store.
enum NotesError: FeatureError {
    case refused
    case fault(Fault)
}

extension Migration {
    static let createNotes = Migration("create-notes", "CREATE TABLE notes (text TEXT)")
    static let rewriteNotes = Migration("rewrite-notes", "UPDATE notes SET text = 'new'")
}

extension Database {
    func add(_ texts: [String]) throws(NotesError) {
        let result: Result<Void, NotesError> = write { connection in
            for text in texts {
                try connection.execute("INSERT INTO notes (text) VALUES (\(text))")
            }
        }
        try result.get()
    }

    func notes() throws(NotesError) -> [String] {
        let result: Result<[String], NotesError> = read { connection in
            try connection.values("SELECT text FROM notes")
        }
        return try result.get()
    }
}

extension NotesError {
    var fault: Fault? {
        guard case .fault(let fault) = self else { return nil }
        return fault
    }
}
