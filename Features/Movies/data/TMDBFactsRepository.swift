import CoreDatabase
import CoreDomain

/// Asks TMDB for facts, and puts those that are chosen into the cache.
///
/// The films that one process saves in a row make one step of the undo log.
struct TMDBFactsRepository: OnlineFactsRepository {
    let service: TMDBService
    let database: MoviesDatabase
    let undoLog: UndoLog<MoviesAction>

    func detailedMovieIDs() async -> Result<Set<Int>, MoviesError> {
        await database.read { try TMDBCache($0).detailedMovieIDs() }
    }

    func search(
        _ query: MovieQuery,
        page: Int,
        key: TMDBKey
    ) async -> Result<Page<MovieFacts>, MoviesError> {
        await .catching { try await service.search(query, page: page, key: key).page }
    }

    func details(of ids: ExternalIDs, key: TMDBKey) async -> Result<MovieFacts?, MoviesError> {
        await .catching { try await service.details(ids, key: key) }
    }

    func save(_ details: MovieFacts, of movieID: Int) async -> Result<Void, MoviesError> {
        await database.write { connection in
            let now = database.time.now.wall
            let changes = FactChanges(connection)
            try undoLog.record(on: connection, as: { .filledFromTMDB }) {
                try TMDBCache(connection).save(details: details, of: movieID, at: now)
                try changes.keepTMDBFacts(ofTMDBID: details.ids.tmdb, for: changes.begin())
            }
            try undoLog.joinLastTwoSteps(on: connection)
        }
    }
}
