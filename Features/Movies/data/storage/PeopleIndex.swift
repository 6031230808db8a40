import CoreDatabase

/// The full-text index of directors and actors, inside one transaction.
///
/// Its row ids are those of `SearchIndex`, so its matches too come out most popular first.
struct PeopleIndex {
    enum Role: String {
        case directors, actors
    }

    /// This word parts two names, so that no phrase runs from the end of one into the next.
    private static let separator = " § "

    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    /// A query for the ids of the films in which someone with these whole words has that role.
    static func ids(withName name: String, as role: Role) -> SQL {
        let phrase = SearchText.phrase(name, asPrefix: false) ?? "\"\""
        let expression = "\(role.rawValue) : \(phrase)"
        return "SELECT rowid & 0xFFFFFFFF FROM people WHERE people MATCH \(expression)"
    }

    /// Returns the films of anyone whose name has these words, of which the last may be only begun.
    func matchingIDs(for name: String, year: Int?, limit: Int) throws -> [Int] {
        guard let phrase = SearchText.phrase(name, asPrefix: true) else { return [] }
        return try connection.values(
            """
            SELECT id FROM people CROSS JOIN movies ON id = people.rowid & 0xFFFFFFFF
            WHERE people MATCH \(phrase) AND (\(year) IS NULL OR year = \(year))
            ORDER BY people.rowid LIMIT \(limit)
            """
        )
    }

    /// Indexes the films in `search_queue` anew, and passes the folded names of each.
    func catchUp(onIndexed: (String) throws -> Void) throws {
        try connection.execute(
            """
            DELETE FROM people
            WHERE rowid IN (SELECT old_place FROM search_queue WHERE old_words IS NOT NULL)
            """
        )
        let insert = try connection.prepare(
            "INSERT INTO people (rowid, directors, actors) VALUES (?, ?, ?)"
        )
        let queuedFilms: SQL = """
            SELECT place, directors, actors FROM shown_movies
            WHERE id IN (SELECT id FROM search_queue)
                AND is_listed AND coalesce(directors, actors) IS NOT NULL
            ORDER BY place
            """
        _ = try connection.rows(queuedFilms) { row in
            let place: Int = try row["place"]
            let directors = Self.folded(try row["directors"])
            let actors = Self.folded(try row["actors"])
            try insert.execute(place, directors, actors)
            try onIndexed("\(directors) \(actors)")
        }
    }

    private static func folded(_ column: NamesColumn) -> String {
        column.names.map(SearchText.folded).joined(separator: separator)
    }
}
