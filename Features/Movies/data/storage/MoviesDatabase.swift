import CoreDatabase
import CoreDomain

/// The feature's database.
///
/// Every read and write finds the built-in films present, TMDB's expired data gone and the search
/// index up to date.
struct MoviesDatabase: Sendable {
    let database: Database
    let time: any TimeSource

    func read<Value: Sendable>(
        _ body: @Sendable (Connection) throws -> Value
    ) async -> Result<Value, MoviesError> {
        let attempt: Result<Value?, MoviesError> = await database.read { connection in
            guard try !needsMaintenance(connection) else { return nil }
            return .some(try body(connection))
        }
        switch attempt {
        case .success(let value?):
            return .success(value)
        case .success(nil):
            // Maintenance writes, so this one read has to take the write lock.
            return await write(body)
        case .failure(let error):
            return .failure(error)
        }
    }

    /// `patience` is how long to wait for another process's write, if not the usual time.
    func write<Value: Sendable>(
        patience: Duration? = nil,
        _ body: @Sendable (Connection) throws -> Value
    ) async -> Result<Value, MoviesError> {
        await database.write(patience: patience) { connection in
            if try needsMaintenance(connection) {
                try performMaintenance(connection)
            }
            let value = try body(connection)
            try SearchIndex(connection).catchUp()
            // An import that was stopped while it built the index must still leave nothing.
            try Task.checkCancellation()
            return value
        }
    }

    private var tmdbExpiry: Timestamp {
        time.now.wall + (.zero - TMDBRules.retention)
    }

    private func isEmpty(_ connection: Connection) throws -> Bool {
        try SearchIndex(connection).filmCount() == 0
    }

    private func needsMaintenance(_ connection: Connection) throws -> Bool {
        try isEmpty(connection)
            || SearchIndex(connection).isBehind()
            || TMDBCache(connection).hasData(before: tmdbExpiry)
    }

    private func performMaintenance(_ connection: Connection) throws {
        if try isEmpty(connection) {
            try insertBuiltInFilms(connection)
        }
        try TMDBCache(connection).purge(before: tmdbExpiry)
        try SearchIndex(connection).catchUp()
    }

    private func insertBuiltInFilms(_ connection: Connection) throws {
        let movies = SQLiteMovieStore(connection)
        for facts in BuiltInCatalog.movies {
            try movies.insert(facts, isListed: true)
        }
        try connection.execute("UPDATE movies SET assumed_votes = \(BuiltInCatalog.assumedVotes)")
    }
}
