import CoreDatabase
import CoreDomain

/// The user's library. A new one fills itself from `firstPoems`.
struct SQLitePoemLibrary: PoemLibrary {
    let database: Database
    let firstPoems: any ObtainPoems

    func poets(named name: String?) async -> Result<[String], PoetryError> {
        await read { try $0.poets(named: name) }
    }

    func poems(by poet: String, progress: WorkProgress.Handler) async -> Result<
        Harvest, PoetryError
    > {
        await read { Harvest(poems: try $0.poems(where: "author = \(poet)")) }
    }

    func anyPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError> {
        let fitting: SQL =
            "SELECT number FROM poems WHERE author = \(poet) AND line_count <= \(maxLines ?? .max)"
        return await read {
            try $0.poems(where: "number = (\(sql: fitting) ORDER BY random() LIMIT 1)").first
        }
    }

    func shelves() async -> Result<[Shelf], PoetryError> { await read { try $0.shelves() } }

    func list(_ scope: Scope) async -> Result<[PoemListing], PoetryError> {
        await read { try $0.list(scope) }
    }

    func search(_ query: SearchQuery, in scope: Scope, _ request: PageRequest) async -> Result<
        Page<PoemListing>, PoetryError
    > {
        await read { request.page(of: try $0.search(query, in: scope, request)) }
    }

    func poems(withIDPrefix prefix: String) async -> Result<[Poem], PoetryError> {
        await read { try $0.poems(where: "id BETWEEN \(prefix) AND \(prefix + "~")") }
    }

    /// Reads first, so that only the day's first call has to wait for the disk.
    func poem(of day: CalendarDay) async -> Result<Poem?, PoetryError> {
        let assigned = await read { try $0.poems(where: "last_day = \(day)").first }
        guard case .success(nil) = assigned else { return assigned }
        return await write { source in
            try source.assign(day)
            return try source.poems(where: "last_day = \(day)").first
        }
    }

    func add(_ poems: [Poem], progress: @escaping WorkProgress.Handler) async -> Result<
        Int, PoetryError
    > {
        await write { source in
            try poems.enumerated().count { index, poem in
                if index.isMultiple(of: 500) {
                    progress(WorkProgress("Saving", done: index, of: poems.count))
                }
                try Task.checkCancellation()
                return try source.insert(poem)
            }
        }
    }

    func setFavorite(_ id: PoemID, to isFavorite: Bool) async -> Result<Void, PoetryError> {
        await write { try $0.setFavorite(id, to: isFavorite) }
    }

    func remove(_ id: PoemID) async -> Result<Void, PoetryError> {
        await write { try $0.delete(id) }
    }

    private func read<Value: Sendable>(
        _ body: @Sendable (PoemDataSource) throws -> Value
    ) async -> Result<Value, PoetryError> {
        // One transaction serves for all but the very first call.
        let usual: Result<Value?, PoetryError> = await database.read { connection in
            let source = PoemDataSource(connection)
            return try source.isNew() ? .none : .some(body(source))
        }
        return await .catching {
            if let value = try usual.get() { return value }
            return try await write(body).get()
        }
    }

    private func write<Value: Sendable>(
        _ body: @Sendable (PoemDataSource) throws -> Value
    ) async -> Result<Value, PoetryError> {
        if case .failure(let error) = await fillIfNew() { return .failure(error) }
        return await database.write { try body(PoemDataSource($0)) }
    }

    /// Two processes may both find the library new. The second then adds only duplicates.
    private func fillIfNew() async -> Result<Void, PoetryError> {
        let isNew: Result<Bool, PoetryError> = await database.read {
            try PoemDataSource($0).isNew()
        }
        guard isNew == .success(true) else { return isNew.map { _ in } }
        let first = await firstPoems.allPoems()
        return await database.write {
            for poem in try first.get().poems { try PoemDataSource($0).insert(poem) }
        }
    }
}
