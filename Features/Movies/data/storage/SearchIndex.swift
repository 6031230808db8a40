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
    /// For more films than this, listing all known words afresh is quicker than adding each film's.
    private static let mostFilmsForAddingWords = 10_000

    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    /// Returns a stored count, because counting 700,000 films would delay the menu.
    func filmCount() throws -> Int {
        try connection.value("SELECT size FROM search_state") ?? 0
    }

    // MARK: Searching

    /// Returns the first matches of the plan, and takes no more of its steps than that needs.
    func matchingIDs(for plan: SearchPlan, limit: Int) throws -> [Int] {
        var ids: [Int] = []
        var seenIDs: Set<Int> = []
        for step in plan.steps where ids.count < limit {
            let found = try matchingIDs(for: step, year: plan.year, limit: limit)
            ids += found.filter { seenIDs.insert($0).inserted }
        }
        return Array(ids.prefix(limit))
    }

    private func matchingIDs(for step: SearchPlan.Step, year: Int?, limit: Int) throws -> [Int] {
        switch step {
        case .exactTitle(let title):
            try ids(withTitle: title, year: year, limit: limit)
        case .titleWords(let words):
            try ids(withWords: words, year: year, limit: limit)
        case .person(let name):
            try PeopleIndex(connection).matchingIDs(for: name, year: year, limit: limit)
        }
    }

    /// The third comparison makes `spiderman` an exact match for `Spider-Man`.
    private func ids(withTitle title: String, year: Int?, limit: Int) throws -> [Int] {
        let key = TitleKeys.key(for: title)
        // A title such as `$` has no words, so no later step could find the rest of its films.
        let most = SearchText.folded(key).isEmpty ? Int.max : Self.mostExactMatches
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
                    AND (\(year) IS NULL OR year = \(year))
                LIMIT \(most)
            )
            ORDER BY place LIMIT \(limit)
            """
        )
    }

    private func ids(withWords words: [SearchPlan.Word], year: Int?, limit: Int) throws -> [Int] {
        var terms = Set(words.compactMap(Self.term)).sorted()
        guard !terms.isEmpty else { return [] }
        if let year {
            terms.append("\"§\(year)\"")
        }
        return try connection.values(
            """
            SELECT rowid & 0xFFFFFFFF FROM search
            WHERE search MATCH \(terms.joined(separator: " AND "))
            ORDER BY rowid LIMIT \(limit)
            """
        )
    }

    /// Returns FTS5's syntax for a word, such as `("2"* OR "ii" OR "two")`.
    private static func term(for word: SearchPlan.Word) -> String? {
        guard let start = SearchText.phrase(TitleKeys.key(for: word.start), asPrefix: true) else {
            return nil
        }
        let alternatives = word.alternatives.compactMap { SearchText.phrase($0, asPrefix: false) }
        return "(" + ([start] + alternatives).joined(separator: " OR ") + ")"
    }

    // MARK: Keeping up to date

    /// Whether a change still has to be indexed, as it has after a migration.
    func isBehind() throws -> Bool {
        try connection.value("SELECT EXISTS (SELECT 1 FROM search_queue)") == true
    }

    /// Has films indexed that came back under ids they had before, which no trigger notices.
    func queue(_ ids: [Int]) throws {
        let statement = try connection.prepare("INSERT OR IGNORE INTO search_queue (id) VALUES (?)")
        for id in ids {
            try statement.execute(id)
        }
    }

    /// Indexes the films that were added, changed or deleted since the last call.
    func catchUp() throws {
        try connection.execute(
            """
            INSERT OR IGNORE INTO search_queue (id)
            SELECT id FROM movies WHERE id > (SELECT last_id FROM search_state)
            """
        )
        guard try isBehind() else { return }

        let knownWords = KnownWords(connection)
        let people = PeopleIndex(connection)
        if try indexTitles() > Self.mostFilmsForAddingWords {
            try people.catchUp { _ in }
            try knownWords.rebuild()
        } else {
            try people.catchUp(onIndexed: knownWords.add(wordsOf:))
            let titles: [String] = try connection.values(
                "SELECT words FROM search_queue CROSS JOIN movies USING (id) WHERE is_listed"
            )
            try knownWords.add(wordsOf: titles.joined(separator: " "))
        }
        try connection.execute("DELETE FROM search_queue")
    }

    /// Returns the number of films that it has indexed or removed, whichever is more. It works in
    /// order of row id, because FTS5 starts a new segment for each row out of order.
    private func indexTitles() throws -> Int {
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
        return max(addedCount, removedCount)
    }
}
