import CoreDatabase
import CoreDomain

/// The catalogue in the feature's database. `SearchIndex` finds the films and puts them in order.
struct SQLiteMovieCatalog: MovieCatalog {
    let database: MoviesDatabase
    let undoLog: UndoLog<MoviesAction>

    func search(_ plan: SearchPlan, page: Int) async -> Result<Page<Movie>, MoviesError> {
        await database.read { connection in
            let end = page * SearchPage.size
            let start = end - SearchPage.size
            // One id beyond the page shows whether there is another page.
            let ids = try SearchIndex(connection).matchingIDs(for: plan, limit: end + 1)
            let idsOnPage = ids.dropFirst(start).prefix(SearchPage.size)
            let movies = try ShownMovies(connection).movies(Array(idsOnPage))
            return Page(items: movies, number: page, hasMore: ids.count > end)
        }
    }

    func allMatches(of plan: SearchPlan) async -> Result<[Movie], MoviesError> {
        await database.read { connection in
            let ids = try SearchIndex(connection).matchingIDs(for: plan, limit: .max)
            return try ShownMovies(connection).movies(ids)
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
            var catalogImport = CatalogImport(connection, undoLog: undoLog, progress: progress)
            return try catalogImport.run(files)
        }
    }
}
