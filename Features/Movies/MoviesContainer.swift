import CoreDomain
import CoreFeature

/// Builds the feature's objects. This is the only file that names both an adapter and a use case.
struct MoviesContainer: Sendable {
    static let keyVariable = "TMDB_API_KEY"
    static let addressVariable = AppName.variable("TMDB_URL")
    static let imageAddressVariable = AppName.variable("TMDB_IMAGE_URL")
    static let imdbAddressVariable = AppName.variable("IMDB_URL")
    static let noColourVariable = "NO_COLOR"

    var time: any TimeSource
    var settings: any Settings
    var catalog: any MovieCatalog
    var catalogSource: any CatalogSource
    var browser: any MovieBrowser
    var diary: any DiaryRepository
    var undoHistory: any Undoing
    var queries: any MovieQueriesRepository
    var online: any OnlineMoviesRepository
    var onlineFacts: any OnlineFactsRepository
    var posters: any PosterRepository
    var imageDecoder: any ImageDecoder
    var keys: any KeyStore
    var reader: any DiaryReader
    var exporter: any DiaryExporter
}

extension MoviesContainer {
    /// Uses the real adapters.
    init(platform: Platform) {
        let environment = platform.environment
        let database = MoviesDatabase(database: platform.database, time: platform.time)
        let diary = SQLiteDiaryRepository(database: database, label: \.label)
        let tmdb = TMDBService(
            baseURL: environment[Self.addressVariable] ?? TMDBService.address,
            transport: platform.http,
            time: platform.time
        )
        self.init(
            time: platform.time,
            settings: platform.settings,
            catalog: SQLiteMovieCatalog(database: database, undoLog: diary.undoLog),
            catalogSource: IMDbDownloads(
                baseURL: environment[Self.imdbAddressVariable] ?? IMDbDownloads.address,
                transport: platform.http,
                time: platform.time
            ),
            browser: SQLiteMovieBrowser(database: database),
            diary: diary,
            undoHistory: diary.undoLog,
            queries: SQLiteMovieQueriesRepository(database: database),
            online: CachedTMDBRepository(service: tmdb, database: database),
            onlineFacts: TMDBFactsRepository(
                service: tmdb,
                database: database,
                undoLog: diary.undoLog
            ),
            posters: CachedPosterRepository(
                baseURL: environment[Self.imageAddressVariable] ?? CachedPosterRepository.address,
                service: tmdb,
                transport: platform.http,
                database: database
            ),
            imageDecoder: ChafaImageDecoder(
                processes: platform.processes,
                usesColour: environment[Self.noColourVariable] == nil
            ),
            keys: FileKeyStore(
                file: platform.secrets,
                fromEnvironment: environment[Self.keyVariable]
            ),
            reader: FileDiaryReader(time: platform.time),
            exporter: FileDiaryExporter()
        )
    }

    // MARK: Finding films

    var searchMovies: SearchMoviesUseCase {
        SearchMoviesUseCase(
            catalog: catalog,
            online: online,
            keys: keys,
            saveQuery: saveQuery,
            titles: titles,
            time: time
        )
    }

    var searchToEnd: SearchToEndUseCase { .init(searchMovies: searchMovies, catalog: catalog) }
    var saveQuery: SaveMovieQueryUseCase { .init(queries: queries) }
    var fetchRecentQueries: FetchRecentMovieQueriesUseCase { .init(queries: queries) }
    var identifyMovie: IdentifyMovieUseCase { .init(catalog: catalog, diary: diary) }
    var findAnything: FindAnythingUseCase { .init(catalog: catalog, diary: diary) }
    var browseMovies: BrowseMoviesUseCase { .init(browser: browser, diary: diary) }
    var pickMovie: PickMovieUseCase { .init(browseMovies: browseMovies) }
    var getOverview: GetOverviewUseCase { .init(catalog: catalog, keys: keys) }

    private var titles: TitleComparison { TitleComparison { TitleKeys.key(for: $0) } }

    // MARK: Facts about films

    var fetchDetails: FetchMovieDetailsUseCase { .init(diary: diary, online: online, keys: keys) }
    var addMovie: AddMovieUseCase { .init(diary: diary) }
    var importCatalog: ImportCatalogUseCase { .init(catalog: catalog) }
    var syncCatalog: SyncCatalogUseCase { .init(source: catalogSource, catalog: catalog) }
    var logIn: LogInUseCase { .init(online: online, keys: keys) }
    var logOut: LogOutUseCase { .init(online: online, keys: keys) }

    var fillMovies: FillMoviesUseCase {
        .init(diary: diary, online: onlineFacts, keys: keys, titles: titles, time: time)
    }

    var loadPoster: LoadPosterUseCase {
        LoadPosterUseCase(
            posters: posters,
            decoder: imageDecoder,
            keys: keys,
            settings: settings,
            showsPosters: PosterLoader.setting,
            time: time
        )
    }

    // MARK: The diary

    var listHistories: ListHistoriesUseCase { .init(diary: diary) }
    var listShelf: ListShelfUseCase { .init(diary: diary) }
    var listDiary: ListDiaryUseCase { .init(diary: diary) }
    var setWatchlist: SetWatchlistUseCase { .init(diary: diary, time: time) }
    var rateMovie: RateMovieUseCase { .init(diary: diary, time: time) }
    var logViewing: LogViewingUseCase { .init(diary: diary, time: time) }
    var editViewing: EditViewingUseCase { .init(diary: diary, time: time) }
    var removeViewing: RemoveViewingUseCase { .init(diary: diary) }
    var mergeMovies: MergeMoviesUseCase { .init(diary: diary) }
    var getStatistics: GetStatisticsUseCase { .init(diary: diary) }
    var getHighlights: GetHighlightsUseCase { .init(diary: diary, time: time) }
    var importDiary: ImportDiaryUseCase { .init(reader: reader, diary: diary) }
    var exportDiary: ExportDiaryUseCase { .init(diary: diary, exporter: exporter) }

    // MARK: Named lists

    var fetchLists: FetchListsUseCase { .init(diary: diary) }
    var createList: CreateListUseCase { .init(diary: diary) }
    var renameList: RenameListUseCase { .init(diary: diary) }
    var deleteLists: DeleteListsUseCase { .init(diary: diary) }
    var arrangeList: ArrangeListUseCase { .init(diary: diary) }
    var exportList: ExportListUseCase { .init(diary: diary, exporter: exporter) }
}
