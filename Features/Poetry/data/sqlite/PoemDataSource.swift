import CoreDatabase
import CoreDomain

/// Reads and writes poems inside one transaction.
struct PoemDataSource {
    let connection: Connection

    init(_ connection: Connection) { self.connection = connection }

    /// True until the first poem is added, and not again when the last is removed.
    func isNew() throws -> Bool {
        try connection.first("SELECT 1 FROM sqlite_sequence") { _ in false } ?? true
    }

    /// Hops from name to name in the index, where `DISTINCT` would visit every poem.
    func poets(named name: String?) throws -> [String] {
        try connection.values(
            """
            WITH RECURSIVE poets (name) AS (
                SELECT min(author) FROM poems
                UNION ALL SELECT (SELECT min(author) FROM poems WHERE author > name) FROM poets WHERE name NOTNULL
            )
            SELECT name FROM poets WHERE name NOTNULL
            """
        ).poets(named: name)
    }

    func shelves() throws -> [Shelf] {
        try connection.rows(
            "SELECT author, count(*) AS n FROM poems GROUP BY author ORDER BY lower(author)"
        ) {
            Shelf(poet: try $0["author"], count: try $0["n"])
        }
    }

    func poems(where condition: SQL) throws -> [Poem] {
        try connection.rows("SELECT * FROM poems WHERE \(sql: condition)") {
            try PoemRecord($0).entity(text: $0["text"])
        }
    }

    func list(_ scope: Scope) throws -> [PoemListing] {
        try connection.rows(
            """
            SELECT \(sql: PoemRecord.columns) FROM poems WHERE \(sql: condition(for: scope))
            ORDER BY lower(author), lower(ltrim(title, '"''“‘([')), number
            """
        ) { try PoemRecord($0).listing }
    }

    func search(_ query: SearchQuery, in scope: Scope, _ request: PageRequest) throws
        -> [PoemListing]
    {
        try SearchIndex(connection).search(
            query,
            where: scope == Scope() ? nil : condition(for: scope),
            request
        )
    }

    private func condition(for scope: Scope) throws -> SQL {
        let favorites: SQL = scope.favoritesOnly ? "is_favorite" : "TRUE"
        return try scope.poet.map { "author IN (\(try poets(named: $0))) AND \(sql: favorites)" }
            ?? favorites
    }

    /// Poems that never had a day come first, as NULL sorts first.
    func assign(_ day: CalendarDay) throws {
        try connection.execute(
            """
            UPDATE poems SET last_day = \(day)
            WHERE number = (SELECT number FROM poems ORDER BY last_day, random() LIMIT 1)
                AND NOT EXISTS (SELECT 1 FROM poems WHERE last_day = \(day))
            """
        )
    }

    /// Returns whether the poem was new. One that is there already can only become a favourite.
    @discardableResult
    func insert(_ poem: Poem) throws -> Bool {
        let inserted = try connection.execute(
            """
            INSERT INTO poems (id, title, author, line_count, is_favorite, text)
            VALUES (\(poem.id.text), \(poem.title), \(poem.author), \(poem.lineCount), \(poem.isFavorite), \(poem.text))
            ON CONFLICT DO NOTHING
            """
        )
        if inserted == 1 {
            try SearchIndex(connection).add(poem, as: connection.lastInsertedID)
        } else if poem.isFavorite {
            try setFavorite(poem.id, to: true)
        }
        return inserted == 1
    }

    func setFavorite(_ id: PoemID, to isFavorite: Bool) throws {
        try connection.execute("UPDATE poems SET is_favorite = \(isFavorite) WHERE id = \(id.text)")
    }

    func delete(_ id: PoemID) throws {
        guard
            let number: Int = try connection.value("SELECT number FROM poems WHERE id = \(id.text)")
        else { return }
        try connection.execute("DELETE FROM poems WHERE number = \(number)")
        try SearchIndex(connection).remove(number)
    }
}
