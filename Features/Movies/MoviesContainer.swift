import CoreDomain
import CoreFeature
import CorePresentation

/// Builds the feature's objects. This is the only file that names both a data type and a use case.
struct MoviesContainer: Sendable {
    static let keyVariable = "TMDB_API_KEY"
    static let addressVariable = "SATCHEL_TMDB_URL"

    private let time: any TimeSource
    private let catalog: any MovieCatalog
    private let diary: any DiaryRepository
    private let queries: any MovieQueriesRepository
    private let online: any OnlineMoviesRepository
    private let keys: any KeyStore

    init(platform: Platform) {
        let database = MoviesDatabase(database: platform.database, time: platform.time)
        let address = platform.environment[Self.addressVariable] ?? TMDBService.address
        time = platform.time
        catalog = SQLiteMovieCatalog(database: database)
        diary = SQLiteDiaryRepository(database: database)
        queries = SQLiteMovieQueriesRepository(database: database)
        online = CachedTMDBRepository(
            service: TMDBService(baseURL: address, transport: platform.http, time: time),
            database: database
        )
        keys = FileKeyStore(
            file: platform.secrets,
            fromEnvironment: platform.environment[Self.keyVariable]
        )
    }

    var commands: [Command] {
        SearchCommands(
            search: search,
            details: details,
            recent: recent,
            logIn: logIn,
            logOut: logOut
        ).all
            + ShelfCommands(
                list: listShelf,
                setWatchlist: setWatchlist,
                pick: pick,
                rate: rate,
                merge: merge,
                statistics: statistics
            ).all
            + DiaryCommands(list: listDiary, log: log, edit: edit, remove: remove, time: time).all
            + FileCommands(importCatalog: importCatalog, importDiary: importDiary, export: export)
            .all
    }

    var searchReducer: SearchReducer {
        SearchReducer(
            search: search,
            saveQuery: saveQuery,
            recent: recent,
            getOverview: getOverview,
            listHistories: ListHistoriesUseCase(diary: diary),
            setWatchlist: setWatchlist,
            logOut: logOut
        )
    }

    var libraryReducer: LibraryReducer {
        LibraryReducer(
            listShelf: listShelf,
            listDiary: listDiary,
            pick: pick,
            setWatchlist: setWatchlist,
            rate: rate,
            remove: remove
        )
    }

    var statisticsReducer: StatisticsReducer { StatisticsReducer(statistics: statistics) }
    var loginForm: LoginForm { LoginForm(logIn: logIn) }
    var importDiaryForm: ImportDiaryForm { ImportDiaryForm(importDiary: importDiary) }
    var importCatalogForm: ImportCatalogForm { ImportCatalogForm(importCatalog: importCatalog) }
    var exportForm: ExportDiaryForm { ExportDiaryForm(export: export) }
    var getOverview: GetOverviewUseCase { GetOverviewUseCase(catalog: catalog, keys: keys) }

    func detailsReducer(for movie: Movie) -> DetailsReducer {
        DetailsReducer(id: movie.id, details: details, setWatchlist: setWatchlist, remove: remove)
    }

    func viewingForm(for movie: Movie, editing viewing: Viewing?) -> ViewingForm {
        ViewingForm(movie: movie, viewing: viewing, log: log, edit: edit, time: time)
    }

    func ratingForm(for history: History) -> RatingForm { RatingForm(history: history, rate: rate) }
    func mergeForm(for movie: Movie) -> MergeForm { MergeForm(movie: movie, merge: merge) }

    private var search: SearchMoviesUseCase {
        SearchMoviesUseCase(
            catalog: catalog,
            online: online,
            keys: keys,
            saveQuery: saveQuery,
            time: time
        )
    }
    private var saveQuery: SaveMovieQueryUseCase { .init(queries: queries) }
    private var recent: FetchRecentMovieQueriesUseCase { .init(queries: queries) }
    private var details: FetchMovieDetailsUseCase {
        .init(diary: diary, online: online, keys: keys)
    }
    private var logIn: LogInUseCase { .init(online: online, keys: keys) }
    private var logOut: LogOutUseCase { .init(online: online, keys: keys) }
    private var listShelf: ListShelfUseCase { .init(diary: diary) }
    private var listDiary: ListDiaryUseCase { .init(diary: diary) }
    private var setWatchlist: SetWatchlistUseCase { .init(diary: diary, time: time) }
    private var pick: PickFromWatchlistUseCase { .init(diary: diary) }
    private var rate: RateMovieUseCase { .init(diary: diary, time: time) }
    private var log: LogViewingUseCase { .init(diary: diary, time: time) }
    private var edit: EditViewingUseCase { .init(diary: diary, time: time) }
    private var remove: RemoveViewingUseCase { .init(diary: diary) }
    private var merge: MergeMoviesUseCase { .init(diary: diary) }
    private var statistics: GetStatisticsUseCase { .init(diary: diary) }
    private var importCatalog: ImportCatalogUseCase { .init(catalog: catalog) }
    private var importDiary: ImportDiaryUseCase {
        .init(reader: FileDiaryReader(), diary: diary, time: time)
    }
    private var export: ExportDiaryUseCase { .init(diary: diary, exporter: FileDiaryExporter()) }
}
