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

    /// A title that opens with a quotation mark or a bracket sorts by its first word.
    func listings(in subset: PoemSubset) async -> Result<[PoemListing], PoetryError> {
        let query: SQL = """
            SELECT \(sql: PoemRows.listingColumns) FROM poems
            WHERE \(sql: PoemRows.condition(for: subset))
            ORDER BY lower(author), lower(ltrim(title, '"''“‘([')), number
            """
        return await database.read { connection in
            try connection.rows(query, PoemRows.listing)
        }
    }
}
