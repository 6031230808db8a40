import CoreDatabase
import CoreDomain

/// The full-text index of the catalogue, inside one transaction.
struct SearchIndex {
    let connection: Connection

    init(_ connection: Connection) { self.connection = connection }

    /// The number of films, kept because counting 700,000 would delay the menu.
    func size() throws -> Int { try connection.value("SELECT size FROM search_state") ?? 0 }

    /// The ids of the first matches: exact titles, then the rest, each most popular first.
    func matches(_ query: MovieQuery, limit: Int) throws -> [Int] {
        let key = TitleKeys.key(query.text)
        // No real title has 400 films. Any beyond that come with the rest, so that sorting stays cheap.
        let exact: [Int] = try connection.values(
            """
            SELECT id FROM (
                SELECT id, place FROM movies WHERE is_listed AND (key = \(key) OR other_key = \(key)
                        OR joined IS NOT NULL AND replace(key, ' ', '') = replace(\(key), ' ', ''))
                    AND (\(query.year) IS NULL OR year = \(query.year)) LIMIT 400
            ) ORDER BY place LIMIT \(limit)
            """
        )
        let words = query.text.split(separator: " ").map { TitleKeys.key(String($0)) }
        let terms = Set(words.compactMap { SearchText.phrase($0, asPrefix: true) })
        guard !terms.isEmpty, exact.count < limit else { return exact }
        let match = (terms.sorted() + (query.year.map { ["\"§\($0)\""] } ?? [])).joined(
            separator: " "
        )
        let rest: [Int] = try connection.values(
            "SELECT rowid & 0xFFFFFFFF FROM search WHERE search MATCH \(match) ORDER BY rowid LIMIT \(limit)"
        )
        let shown = Set(exact)
        return Array((exact + rest.filter { !shown.contains($0) }).prefix(limit))
    }

    /// Applies the queued changes in order of row id: FTS5 starts a new segment for each row that comes out of order.
    func catchUp() throws {
        try connection.execute(
            "INSERT INTO search_queue (id) SELECT id FROM movies WHERE id > (SELECT last_id FROM search_state)"
        )
        guard try connection.value("SELECT EXISTS (SELECT 1 FROM search_queue)") == true else {
            return
        }
        let removed = try connection.execute(
            """
            INSERT INTO search (search, rowid, words)
            SELECT 'delete', old_place, old_words FROM search_queue WHERE old_words IS NOT NULL ORDER BY old_place
            """
        )
        let added = try connection.execute(
            """
            INSERT INTO search (rowid, words)
            SELECT place, words FROM search_queue CROSS JOIN movies USING (id) WHERE is_listed ORDER BY place
            """
        )
        try connection.execute(
            "UPDATE search_state SET size = size + \(added - removed), last_id = (SELECT max(id) FROM movies)"
        )
        try connection.execute("DELETE FROM search_queue")
    }
}
