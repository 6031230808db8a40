import CoreDatabase

/// The diary in the feature's database. Each of its writes is a step of the undo log.
struct SQLiteDiaryRepository: DiaryRepository {
    let database: MoviesDatabase
    let undoLog: UndoLog<MoviesAction>

    /// `label` puts a step into words.
    init(database: MoviesDatabase, label: @escaping @Sendable (MoviesAction) -> String) {
        self.database = database
        undoLog = UndoLog(
            database: database.database,
            tables: [
                "movies", "merged_ids", "histories", "viewings", "removals", "lists",
                "list_entries", "list_removals", "fact_changes",
            ],
            label: label
        ) { connection, restored in
            try SearchIndex(connection).queue(restored.keys(in: "movies"))
            try FactChanges(connection).follow(restored)
            try TMDBCache(connection).removeFactsOfUnlinkedFilms()
            try SearchIndex(connection).catchUp()
        }
    }

    func all() async -> Result<[History], MoviesError> {
        await read { try $0.histories.all() }
    }

    func history(of movieID: Int) async -> Result<History, MoviesError> {
        await read { try $0.histories.history(of: movieID) }
    }

    func read<Value: Sendable>(
        _ work: @Sendable (DiaryStores) throws -> Value
    ) async -> Result<Value, MoviesError> {
        await database.read { try work(Self.stores(on: $0)) }
    }

    func write<Value: Sendable>(
        as action: @Sendable (Value) -> MoviesAction,
        _ work: @Sendable (DiaryStores) throws -> Value
    ) async -> Result<Value, MoviesError> {
        await database.write { connection in
            try undoLog.record(on: connection, as: { action($0) }) {
                try work(Self.stores(on: connection))
            }
        }
    }

    private static func stores(on connection: Connection) -> DiaryStores {
        DiaryStores(
            movies: SQLiteMovieStore(connection),
            histories: SQLiteHistoryStore(connection),
            lists: SQLiteListStore(connection)
        )
    }
}
