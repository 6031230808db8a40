import CoreDomain

/// Asks TMDB and stores its answer. The films are then read back, which gives them their ids.
struct CachedTMDBRepository: OnlineMoviesRepository {
    let service: TMDBService
    let database: MoviesDatabase

    func cachedPage(
        _ number: Int,
        of query: MovieQuery
    ) async -> Result<Page<Movie>?, MoviesError> {
        await database.read { try TMDBCache($0).page(number, of: query) }
    }

    func fetchPage(
        _ number: Int,
        of query: MovieQuery,
        key: TMDBKey
    ) async -> Result<FetchedPage<Movie>, MoviesError> {
        await .catching {
            let fetched = try await service.search(query, page: number, key: key)
            let page = try await database.write { connection in
                try TMDBCache(connection).save(fetched.page, of: query, at: database.time.now.wall)
            }.get()
            return FetchedPage(page: page, unreadableCount: fetched.unreadableCount)
        }
    }

    func fetchDetails(of movie: Movie, key: TMDBKey) async -> Result<Void, MoviesError> {
        await .catching {
            guard let details = try await service.details(movie.ids, key: key) else { return }
            try await database.write { connection in
                let now = database.time.now.wall
                try TMDBCache(connection).save(details: details, of: movie.id, at: now)
            }.get()
        }
    }

    func verify(_ key: TMDBKey) async -> Result<Void, MoviesError> {
        await .catching { try await service.verify(key) }
    }

    func purge() async -> Result<Void, MoviesError> {
        let endOfTime = Timestamp(milliseconds: .max)
        return await database.write { try TMDBCache($0).purge(before: endOfTime) }
    }
}
