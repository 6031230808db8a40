import CoreDatabase
import CoreDomain

/// The feature's database. Every use finds the built-in films present, TMDB's old data gone and the index current.
struct MoviesDatabase: Sendable {
    let database: Database
    let time: any TimeSource

    func read<Value: Sendable>(_ body: @Sendable (Connection) throws -> Value) async -> Result<
        Value, MoviesError
    > {
        let read: Result<Value?, MoviesError> = await database.read {
            try needsUpkeep($0) ? nil : .some(body($0))
        }
        switch read {
        case .success(let value?): return .success(value)
        case .success(nil): return await write(body)
        case .failure(let error): return .failure(error)
        }
    }

    func write<Value: Sendable>(
        patience: Duration? = nil,
        _ body: @Sendable (Connection) throws -> Value
    ) async
        -> Result<Value, MoviesError>
    {
        await database.write(patience: patience) { connection in
            if try needsUpkeep(connection) { try keepUp(connection) }
            let value = try body(connection)
            try SearchIndex(connection).catchUp()
            // An import that was stopped while it built the index must still leave nothing.
            try Task.checkCancellation()
            return value
        }
    }

    private var expiry: Timestamp { time.now.wall + (.zero - TMDBCache.lifetime) }

    private func needsUpkeep(_ connection: Connection) throws -> Bool {
        try SearchIndex(connection).size() == 0 || TMDBCache(connection).hasData(before: expiry)
    }

    private func keepUp(_ connection: Connection) throws {
        if try SearchIndex(connection).size() == 0 {
            for facts in BuiltInCatalog.movies {
                try MovieDataSource(connection).insert(facts, isListed: true)
            }
            try connection.execute(
                "UPDATE movies SET assumed_votes = \(BuiltInCatalog.assumedVotes)"
            )
        }
        try TMDBCache(connection).purge(before: expiry)
        try SearchIndex(connection).catchUp()
    }
}
