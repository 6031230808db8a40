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
        let expression = year.map { "\(phrase) AND \"\(Self.word(forYear: $0))\"" } ?? phrase
        return try connection.values(
            """
            SELECT rowid & 0xFFFFFFFF FROM people WHERE people MATCH \(expression)
            ORDER BY rowid LIMIT \(limit)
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
            "INSERT INTO people (rowid, directors, actors, year) VALUES (?, ?, ?, ?)"
        )
        let queuedFilms: SQL = """
            SELECT place, directors, actors, year FROM shown_movies
            WHERE id IN (SELECT id FROM search_queue)
                AND is_listed AND coalesce(directors, actors) IS NOT NULL
            ORDER BY place
            """
        _ = try connection.rows(queuedFilms) { row in
            let place: Int = try row["place"]
            let directors = Self.folded(try row["directors"])
            let actors = Self.folded(try row["actors"])
            let year: Int? = try row["year"]
            try insert.execute(place, directors, actors, year.map(Self.word(forYear:)))
            try onIndexed("\(directors) \(actors)")
        }
    }

    /// Folding leaves no `§` in a name, so no name is taken for a year.
    private static func word(forYear year: Int) -> String {
        "§\(year)"
    }

    private static func folded(_ column: NamesColumn) -> String {
        column.names.map(SearchText.folded).joined(separator: separator)
    }
}
