import CoreDatabase
import CoreDomain

/// Searches the library with SQLite's full-text index.
struct SQLitePoemSearchIndex: PoemSearchIndex {
    let database: Database

    func search(
        _ query: SearchQuery,
        in subset: PoemSubset,
        ranking: SearchRanking,
        page: PageRequest
    ) async -> Result<SearchResults, PoetryError> {
        guard let patterns = MatchPatterns(query) else {
            return .success(SearchResults(page: page.page(of: [])))
        }

        return await database.read { connection in
            // Each keystroke reads much the same part of the index, so 16 MB of it are kept.
            try connection.execute("PRAGMA cache_size = -16000")

            let limit = page.skipped + page.limit
            var matches = MatchCollector(
                connection: connection,
                patterns: patterns,
                subset: subset,
                limit: limit
            )
            try matches.collect(by: ranking)

            let finder = ExcerptFinder(query)
            let numbers = matches.numbers.prefix(limit).dropFirst(page.skipped)
            let listings = try numbers.compactMap { number in
                try listing(of: number, finder: finder, in: connection)
            }
            return SearchResults(
                page: page.page(of: listings),
                isPartlyRanked: matches.isPartlyRanked
            )
        }
    }

    private func listing(
        of number: Int,
        finder: ExcerptFinder,
        in connection: Connection
    ) throws -> PoemListing? {
        let query: SQL = """
            SELECT \(sql: PoemRows.listingColumns), text, lines
            FROM poems JOIN texts ON texts.rowid = number
            WHERE number = \(number)
            """
        return try connection.first(query) { row in
            var listing = try PoemRows.listing(from: row)
            listing.excerpt = finder.excerpt(of: try row["text"], folded: try row["lines"])
            return listing
        }
    }
}
