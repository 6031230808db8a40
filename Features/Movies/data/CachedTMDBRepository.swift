import CoreDomain

/// Asks TMDB and stores what it answers. Films are read back from the store, which gives them their identity.
struct CachedTMDBRepository: OnlineMoviesRepository {
    let service: TMDBService
    let database: MoviesDatabase

    func cachedPage(_ number: Int, of query: MovieQuery) async -> Result<Page<Movie>?, MoviesError>
    {
        await database.read { try TMDBCache($0).page(number, of: query) }
    }

    func fetchPage(_ number: Int, of query: MovieQuery, key: TMDBKey) async -> Result<
        Page<Movie>, MoviesError
    > {
        await .catching {
            let page = try await service.search(query, page: number, key: key)
            return try await database.write { connection in
                let cache = TMDBCache(connection)
                try cache.save(page, of: query, at: database.time.now.wall)
                return try cache.page(number, of: query)
                    ?? Page(items: [], number: number, hasMore: false)
            }.get()
        }
    }

    func fetchDetails(of movie: Movie, key: TMDBKey) async -> Result<Void, MoviesError> {
        await .catching {
            guard let details = try await service.details(movie.ids, key: key) else { return }
            try await database.write {
                try TMDBCache($0).save(details: details, of: movie.id, at: database.time.now.wall)
            }.get()
        }
    }

    func verify(_ key: TMDBKey) async -> Result<Void, MoviesError> {
        await .catching { try await service.verify(key) }
    }

    func purge() async -> Result<Void, MoviesError> {
        await database.write { try TMDBCache($0).purge(before: Timestamp(milliseconds: .max)) }
    }
}
