import CoreDatabase

/// The words of all titles and names, inside one transaction. A typo is mended by looking its
/// neighbours up here, which takes a fraction of the time that the full-text indexes would.
struct KnownWords {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    func among(_ words: [String]) throws -> [String] {
        try connection.values("SELECT word FROM known_words WHERE word IN (\(words)) ORDER BY word")
    }

    /// Takes folded text.
    func add(wordsOf text: String) throws {
        let statement = try connection.prepare("INSERT OR IGNORE INTO known_words VALUES (?)")
        for word in text.split(separator: " ") {
            try statement.execute(String(word))
        }
    }

    /// Starts afresh from the indexes, which suits a large import and forgets purged names.
    func rebuild() throws {
        try connection.execute("DELETE FROM known_words")
        try connection.execute("INSERT INTO known_words SELECT term FROM search_terms")
        try connection.execute("INSERT OR IGNORE INTO known_words SELECT term FROM people_terms")
    }
}
