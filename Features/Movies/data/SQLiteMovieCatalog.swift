import CoreDatabase
import CoreDomain

/// The catalogue in the feature's database. `SearchIndex` finds the films and puts them in order.
struct SQLiteMovieCatalog: MovieCatalog {
    let database: MoviesDatabase

    func search(_ plan: SearchPlan, page: Int) async -> Result<Page<Movie>, MoviesError> {
        await database.read { connection in
            let end = page * SearchPage.size
            let start = end - SearchPage.size
            // One id beyond the page shows whether there is another page.
            let ids = try SearchIndex(connection).matchingIDs(for: plan, limit: end + 1)
            let idsOnPage = ids.dropFirst(start).prefix(SearchPage.size)
            let movies = try idsOnPage.map { try ShownMovies(connection).movie($0) }
            return Page(items: movies, number: page, hasMore: ids.count > end)
        }
    }

    func knownWords(among words: [String]) async -> Result<[String], MoviesError> {
        await database.read { try KnownWords($0).among(words) }
    }

    func count() async -> Result<Int, MoviesError> {
        await database.read { try SearchIndex($0).filmCount() }
    }

    func importFiles(
        _ files: CatalogFiles,
        progress: @escaping CatalogProgress.Handler
    ) async -> Result<ImportSummary, MoviesError> {
        await database.write { connection in
            // A cache of 48 MB gives room for sorting, and holds the title indexes while a JSON
            // file is read.
            try connection.execute("PRAGMA cache_size = -48000")
            var catalogImport = CatalogImport(connection, progress: progress)
            return try catalogImport.run(files)
        }
    }
}
