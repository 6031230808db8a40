import CoreDatabase
import CoreDomain

/// Lists the poets and poems that are stored in SQLite.
struct SQLitePoemCatalog: PoemCatalog {
    let database: Database

    func poets() async -> Result<[Poet], PoetryError> {
        let query: SQL = """
            SELECT author, count(*) AS poem_count FROM poems GROUP BY author ORDER BY lower(author)
            """
        return await database.read { connection in
            try connection.rows(query) { row in
                Poet(name: try row["author"], poemCount: try row["poem_count"])
            }
        }
    }

    func books() async -> Result<[BookListing], PoetryError> {
        let query: SQL = """
            SELECT book_title, book_author, count(*) AS poem_count FROM poems
            WHERE book_title NOTNULL GROUP BY book_title, book_author ORDER BY lower(book_title)
            """
        return await database.read { connection in
            try connection.rows(query) { row in
                BookListing(book: try PoemRows.book(from: row), poemCount: try row["poem_count"])
            }
        }
    }

    /// A title that opens with a quotation mark or a bracket sorts by its first word.
    func listings(in subset: PoemSubset) async -> Result<[PoemListing], PoetryError> {
        let byPoetAndTitle: SQL = #"lower(author), lower(ltrim(title, '"''“‘(['))"#
        let order = subset.book == nil ? byPoetAndTitle : "book_position"
        let query: SQL = """
            SELECT \(sql: PoemRows.listingColumns) FROM poems
            WHERE \(sql: PoemRows.condition(for: subset))
            ORDER BY \(sql: order), number
            """
        return await database.read { connection in
            try connection.rows(query, PoemRows.listing)
        }
    }
}
