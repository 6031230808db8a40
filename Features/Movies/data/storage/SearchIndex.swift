import CoreDatabase
import CoreDomain

/// The full-text index of the catalogue, inside one transaction.
///
/// A film's row id in the index is its `place`, whose high half falls as its votes rise and whose
/// low half is its id. So matches come out most popular first with no sorting. Its indexed words
/// are its folded titles and its year, as in `alien §1979`. `MoviesMigrations` defines both.
struct SearchIndex {
    /// No real title has this many films. Any more come among the other matches, so that sorting
    /// the exact ones stays cheap.
    private static let mostExactMatches = 400

    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    /// Returns a stored count, because counting 700,000 films would delay the menu.
    func filmCount() throws -> Int {
        try connection.value("SELECT size FROM search_state") ?? 0
    }

    /// Returns the first matches: exact titles and then the rest, each most popular first.
    func matchingIDs(for query: MovieQuery, limit: Int) throws -> [Int] {
        guard let expression = matchExpression(for: query) else {
            // A title such as `$` has no words, so only an exact match can find it.
            return try exactIDs(for: query, amongFirst: .max, limit: limit)
        }
        let exactIDs = try exactIDs(for: query, amongFirst: Self.mostExactMatches, limit: limit)
        guard exactIDs.count < limit else { return exactIDs }

        let prefixIDs: [Int] = try connection.values(
            """
            SELECT rowid & 0xFFFFFFFF FROM search WHERE search MATCH \(expression)
            ORDER BY rowid LIMIT \(limit)
            """
        )
        let alreadyFound = Set(exactIDs)
        let otherIDs = prefixIDs.filter { !alreadyFound.contains($0) }
        return Array((exactIDs + otherIDs).prefix(limit))
    }

    /// Indexes the films that were added, changed or deleted since the last call.
    ///
    /// It works in order of row id, because FTS5 starts a new segment for each row out of order.
    func catchUp() throws {
        try connection.execute(
            """
            INSERT INTO search_queue (id)
            SELECT id FROM movies WHERE id > (SELECT last_id FROM search_state)
            """
        )
        let hasWork: Bool? = try connection.value("SELECT EXISTS (SELECT 1 FROM search_queue)")
        guard hasWork == true else { return }

        let removedCount = try connection.execute(
            """
            INSERT INTO search (search, rowid, words)
            SELECT 'delete', old_place, old_words FROM search_queue
            WHERE old_words IS NOT NULL ORDER BY old_place
            """
        )
        let addedCount = try connection.execute(
            """
            INSERT INTO search (rowid, words)
            SELECT place, words FROM search_queue CROSS JOIN movies USING (id)
            WHERE is_listed ORDER BY place
            """
        )
        try connection.execute(
            """
            UPDATE search_state
            SET size = size + \(addedCount - removedCount), last_id = (SELECT max(id) FROM movies)
            """
        )
        try connection.execute("DELETE FROM search_queue")
    }

    /// The third comparison makes `spiderman` an exact match for `Spider-Man`.
    private func exactIDs(for query: MovieQuery, amongFirst most: Int, limit: Int) throws -> [Int] {
        let key = TitleKeys.key(for: query.text)
        return try connection.values(
            """
            SELECT id FROM (
                SELECT id, place FROM movies
                WHERE is_listed
                    AND (
                        key = \(key)
                        OR other_key = \(key)
                        OR joined IS NOT NULL AND replace(key, ' ', '') = replace(\(key), ' ', '')
                    )
                    AND (\(query.year) IS NULL OR year = \(query.year))
                LIMIT \(most)
            )
            ORDER BY place LIMIT \(limit)
            """
        )
    }

    /// Returns FTS5's syntax for titles that have a word starting with each word of the query.
    private func matchExpression(for query: MovieQuery) -> String? {
        let words = query.text.split(separator: " ").map { TitleKeys.key(for: String($0)) }
        let prefixes = Set(words.compactMap { SearchText.phrase($0, asPrefix: true) })
        guard !prefixes.isEmpty else { return nil }

        var terms = prefixes.sorted()
        if let year = query.year {
            terms.append("\"§\(year)\"")
        }
        return terms.joined(separator: " ")
    }
}
