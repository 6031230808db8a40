import CoreDatabase

/// The indexes that find a film by its title, inside one transaction.
///
/// IMDb's films come in order of id, so each lands on a random page of these indexes. Once they
/// outgrow the cache, that costs a read and a write for every film. Building them afresh costs
/// one sort.
struct TitleIndexes {
    let connection: Connection

    /// While `body` runs, only the films without an IMDb id may be sought by title. If it throws,
    /// the rollback of the transaction puts the indexes back.
    func narrowToFilmsWithoutIMDbID(during body: () throws -> Void) throws {
        let definitions: [String] = try connection.values(
            """
            SELECT sql FROM sqlite_schema
            WHERE name IN ('movies_by_key', 'movies_by_other_key', 'movies_by_joined_key')
            """
        )
        try connection.execute("DROP INDEX movies_by_key")
        try connection.execute("DROP INDEX movies_by_other_key")
        try connection.execute("DROP INDEX movies_by_joined_key")
        try connection.execute("CREATE INDEX few_by_key ON movies (key, year) WHERE imdb IS NULL")
        try connection.execute(
            "CREATE INDEX few_by_other_key ON movies (other_key, year) WHERE imdb IS NULL"
        )

        try body()

        try connection.execute("DROP INDEX few_by_key")
        try connection.execute("DROP INDEX few_by_other_key")
        for definition in definitions {
            try connection.execute(SQL(stringLiteral: definition))
        }
    }
}
