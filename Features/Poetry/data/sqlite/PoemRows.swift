import CoreDatabase

/// Translates between the `poems` table and the domain's values.
enum PoemRows {
    /// The columns that `listing(from:)` reads.
    static let listingColumns: SQL =
        "id, poems.title AS title, poems.author AS author, line_count, is_favorite"

    static func listing(from row: Row) throws -> PoemListing {
        PoemListing(
            id: PoemID(text: try row["id"]),
            title: try row["title"],
            author: try row["author"],
            lineCount: try row["line_count"],
            isFavorite: try row["is_favorite"]
        )
    }

    static func poems(where condition: SQL, in connection: Connection) throws -> [Poem] {
        try connection.rows("SELECT * FROM poems WHERE \(sql: condition)") { row in
            Poem(
                id: PoemID(text: try row["id"]),
                title: try row["title"],
                author: try row["author"],
                text: try row["text"],
                isFavorite: try row["is_favorite"]
            )
        }
    }

    static func condition(for subset: PoemSubset) -> SQL {
        let favorites: SQL = subset.favoritesOnly ? "is_favorite" : "TRUE"
        guard let poets = subset.poets else { return favorites }
        return "author IN (\(poets)) AND \(sql: favorites)"
    }
}
