import CoreDatabase
import CoreDomain

struct SQLiteMovieCatalog: MovieCatalog {
    let database: MoviesDatabase

    func search(_ query: MovieQuery, page: Int) async -> Result<Page<Movie>, MoviesError> {
        await database.read { connection in
            let end = page * SearchPage.size
            let ids = try SearchIndex(connection).matches(query, limit: end + 1)
            let movies = try ids.prefix(end).dropFirst(end - SearchPage.size).map(
                MovieDataSource(connection).shown
            )
            return Page(items: movies, number: page, hasMore: ids.count > end)
        }
    }

    func count() async -> Result<Int, MoviesError> {
        await database.read { try SearchIndex($0).size() }
    }

    func importFile(
        _ path: String,
        ratings: String?,
        progress: @escaping WorkProgress.Handler
    ) async -> Result<ImportSummary, MoviesError> {
        await database.write { connection in
            // The cache is also the room for sorting, and holds the title indexes while a JSON file is read.
            try connection.execute("PRAGMA cache_size = -48000")
            var work = CatalogImport(connection, progress: progress)
            try work.run(path, ratings: ratings)
            return work.summary
        }
    }
}
