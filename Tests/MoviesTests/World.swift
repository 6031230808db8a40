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
        let world = try World(FakeTransport(answers: answers.map(Result.success)))
        try await world.keys.save(TMDBKey(apiKey)).get()
        return world
    }

    var catalog: SQLiteMovieCatalog { SQLiteMovieCatalog(database: database) }
    var diary: SQLiteDiaryRepository { SQLiteDiaryRepository(database: database) }
    var queries: SQLiteMovieQueriesRepository { SQLiteMovieQueriesRepository(database: database) }
    var online: CachedTMDBRepository {
        CachedTMDBRepository(
            service: TMDBService(
                baseURL: "https://tmdb.invalid/3",
                transport: transport,
                time: clock
            ),
            database: database
        )
    }
    var search: SearchMoviesUseCase {
        SearchMoviesUseCase(
            catalog: catalog,
            online: online,
            keys: keys,
            saveQuery: SaveMovieQueryUseCase(queries: queries),
            time: clock
        )
    }
    var details: FetchMovieDetailsUseCase {
        FetchMovieDetailsUseCase(diary: diary, online: online, keys: keys)
    }

    func find(_ text: String, page: Int = 1) async throws -> [Movie] {
        try await search.execute(.init(text: text, page: page, isTyping: true)).get().page.items
    }

    func id(of text: String) async throws -> Int { try #require(await find(text).first).id }

    func shelf(_ shelf: Shelf) async throws -> [History] {
        try await ListShelfUseCase(diary: diary).execute(shelf).get()
    }

    func entries() async throws -> [DiaryEntry] {
        try await ListDiaryUseCase(diary: diary).execute().get()
    }

    @discardableResult
    func log(_ id: Int, _ draft: ViewingDraft = ViewingDraft()) async throws -> Viewing {
        try await LogViewingUseCase(diary: diary, time: clock).execute(id, draft).get().viewing
    }

    @discardableResult
    func importCatalog(_ text: String, ratings: String? = nil) async throws -> ImportSummary {
        try await catalog.importFile(
            folder.write("catalog", text),
            ratings: ratings.map { try folder.write("votes", $0) }
        ) { _ in }
        .get()
    }

    @discardableResult
    func importDiary(
        _ name: String,
        _ text: String,
        list: DiaryImport.List? = nil,
        order: DateOrder? = nil
    )
        async throws -> ImportSummary
    {
        try await importDiary(
            DiaryImport(path: folder.write(name, text), list: list, dateOrder: order)
        )
    }

    @discardableResult
    func importDiary(_ request: DiaryImport) async throws -> ImportSummary {
        let outcome = try await attemptImport(request)
        return try #require(outcome.summary)
    }

    func attemptImport(_ request: DiaryImport) async throws -> ImportOutcome<ImportSummary> {
        let importDiary = ImportDiaryUseCase(reader: FileDiaryReader(), diary: diary, time: clock)
        return try await importDiary.execute(request).get()
    }

    func export(_ format: ExportFormat, to path: String? = nil) async throws -> Export {
        try await ExportDiaryUseCase(diary: diary, exporter: FileDiaryExporter()).execute(
            as: format,
            to: path
        ).get()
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
