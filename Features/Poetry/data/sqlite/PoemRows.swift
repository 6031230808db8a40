import CoreDatabase

/// Translates between the `poems` table and the domain's values.
enum PoemRows {
    /// The columns that `listing(from:)` reads.
    static let listingColumns: SQL =
        "poems.id AS id, poems.title AS title, poems.author AS author, line_count, is_favorite"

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
                isFavorite: try row["is_favorite"],
                place: try place(from: row)
            )
        }
    }

    static func poem(_ id: PoemID, in connection: Connection) throws -> Poem {
        guard let poem = try poems(where: "id = \(id.text)", in: connection).first else {
            throw PoetryError.unknownPoem(id.text)
        }
        return poem
    }

    static func isStored(_ id: PoemID, in connection: Connection) throws -> Bool {
        let number: Int? = try connection.value(
            "SELECT number FROM poems WHERE \(sql: condition(forKnownID: id))"
        )
        return number != nil
    }

    static func condition(forKnownID id: PoemID) -> SQL {
        "(id = \(id.text) OR corrected_id = \(id.text))"
    }

    static func condition(for subset: PoemSubset) -> SQL {
        var condition: SQL = subset.favoritesOnly ? "is_favorite" : "TRUE"
        if let poets = subset.poets {
            condition = "\(sql: condition) AND author IN (\(poets))"
        }
        if let book = subset.book {
            condition = """
                \(sql: condition) AND book_title = \(book.title) AND book_author = \(book.author)
                """
        }
        return condition
    }

    static func book(from row: Row) throws -> Book {
        Book(title: try row["book_title"], author: try row["book_author"])
    }

    private static func place(from row: Row) throws -> BookPlace? {
        let position: Int? = try row["book_position"]
        guard let position else { return nil }
        return BookPlace(book: try book(from: row), position: position)
    }
}
