import CoreDatabase
import CoreDomain
import CoreFiles
import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// The feature's real adapters over a new database, with a fake network.
struct World {
    static let apiKey = "0123456789abcdef0123456789abcdef"

    let folder: TemporaryFolder
    let clock = ManualClock(skipsSleeps: true)
    let transport: FakeTransport
    let database: MoviesDatabase
    let keys = FakeKeyStore()

    init(_ transport: FakeTransport = FakeTransport()) throws {
        folder = try TemporaryFolder()
        database = MoviesDatabase(database: folder.database(MoviesMigrations.all), time: clock)
        self.transport = transport
    }

    /// Logged in to a TMDB that gives these answers in turn, and is then out of reach.
    static func online(_ answers: HTTPResponse...) async throws -> World {
        try await online(FakeTransport(answers: answers.map(Result.success)))
    }

    static func online(_ transport: FakeTransport) async throws -> World {
        let world = try World(transport)
        try await world.keys.save(TMDBKey(apiKey)).get()
        return world
    }

    // MARK: Adapters and use cases

    var catalog: SQLiteMovieCatalog {
        SQLiteMovieCatalog(database: database, undoLog: diary.undoLog)
    }
    var diary: SQLiteDiaryRepository { SQLiteDiaryRepository(database: database, label: \.label) }
    var queries: SQLiteMovieQueriesRepository { SQLiteMovieQueriesRepository(database: database) }
    var online: CachedTMDBRepository { CachedTMDBRepository(service: tmdb, database: database) }

    var posters: CachedPosterRepository {
        CachedPosterRepository(
            baseURL: "https://images.invalid",
            service: tmdb,
            transport: transport,
            database: database
        )
    }

    /// Every use case, over these adapters.
    var movies: MoviesContainer {
        var container = MoviesContainer.fake()
        container.time = clock
        container.catalog = catalog
        container.browser = SQLiteMovieBrowser(database: database)
        container.diary = diary
        container.undoHistory = diary.undoLog
        container.queries = queries
        container.online = online
        container.onlineFacts = TMDBFactsRepository(
            service: tmdb,
            database: database,
            undoLog: diary.undoLog
        )
        container.posters = posters
        container.keys = keys
        container.reader = FileDiaryReader(time: clock)
        container.exporter = FileDiaryExporter()
        return container
    }

    var search: SearchMoviesUseCase { movies.searchMovies }
    var details: FetchMovieDetailsUseCase { movies.fetchDetails }

    private var tmdb: TMDBService {
        TMDBService(baseURL: "https://tmdb.invalid/3", transport: transport, time: clock)
    }

    // MARK: Steps that many tests take

    func page(_ number: Int = 1, of text: String) async throws -> SearchPage {
        try await search.execute(.init(text: text, page: number)).get()
    }

    func find(_ text: String) async throws -> [Movie] {
        try await page(of: text).page.items
    }

    func id(of text: String) async throws -> Int {
        try #require(await find(text).first).id
    }

    func shelf(_ shelf: Shelf) async throws -> [History] {
        try await movies.listShelf.execute(shelf).get()
    }

    func entries() async throws -> [DiaryEntry] {
        try await movies.listDiary.execute().get()
    }

    func lists() async throws -> [MovieList] {
        try await movies.fetchLists.execute().get()
    }

    @discardableResult
    func log(_ id: Int, _ draft: ViewingDraft = ViewingDraft()) async throws -> Viewing {
        try await movies.logViewing.execute([id], draft).get()[0].viewing
    }

    @discardableResult
    func importCatalog(_ text: String, ratings: String? = nil) async throws -> ImportSummary {
        let files = CatalogFiles(
            films: try folder.write("catalog", text),
            ratings: try ratings.map { try folder.write("votes", $0) }
        )
        return try await catalog.importFiles(files) { _ in }.get()
    }

    @discardableResult
    func importDiary(
        _ name: String,
        _ text: String,
        list: DiaryImport.List? = nil,
        order: DateOrder? = nil,
        scale: RatingScale? = nil
    ) async throws -> ImportSummary {
        let path = try folder.write(name, text)
        let request = DiaryImport(path: path, list: list, dateOrder: order, ratingScale: scale)
        return try await importDiary(request)
    }

    @discardableResult
    func importDiary(_ request: DiaryImport) async throws -> ImportSummary {
        let outcome = try await attemptImport(request)
        return try #require(outcome.summary)
    }

    func attemptImport(_ request: DiaryImport) async throws -> ImportOutcome<ImportSummary> {
        try await movies.importDiary.execute(request).get()
    }

    func export(_ format: ExportFormat, to path: String? = nil) async throws -> Export {
        try await movies.exportDiary.execute(as: format, to: path).get()
    }
}

/// `title.basics.tsv` with rows given as `id|type|title|year|runtime`.
func imdbBasics(_ rows: String...) -> String {
    let header = [
        "tconst", "titleType", "primaryTitle", "originalTitle", "isAdult", "startYear", "endYear",
        "runtimeMinutes", "genres",
    ]
    let noValue = "\\N"
    var lines = [header]
    for row in rows {
        let cells = row.split(separator: "|").map(String.init) + [noValue]
        let title = cells[2]
        lines.append([cells[0], cells[1], title, title, "0", cells[3], noValue, cells[4], "Sci-Fi"])
    }
    return lines.map { $0.joined(separator: "\t") + "\n" }.joined()
}

extension ImportOutcome<ImportSummary> {
    var summary: ImportSummary? {
        guard case .finished(let summary) = self else { return nil }
        return summary
    }
}

/// A draft as a form would read it, on the day on which the clock starts.
func typed(date: String? = nil, rating: String? = nil, note: String? = nil) throws -> ViewingDraft {
    try ViewingDraft(
        day: date.map { try ViewingDraft.readDay($0, today: ManualClock().today) },
        rating: rating.map(Rating.read),
        note: note
    )
}

extension DiaryRepository {
    /// Runs a write whose place in the undo history does not matter to the test.
    func change<Value: Sendable>(
        _ work: @Sendable (DiaryStores) throws -> Value
    ) async -> Result<Value, MoviesError> {
        await write(as: { _ in .importedDiary(path: "test") }, work)
    }

    func update(
        _ movieID: Int,
        _ edit: @Sendable (inout History) throws -> Void
    ) async -> Result<History, MoviesError> {
        await change { try $0.updateHistory(of: movieID, edit) }
    }
}
