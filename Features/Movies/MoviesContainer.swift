import CoreDomain
import CoreFeature
import CorePresentation

/// Builds the feature's objects. This is the only file that names both an adapter and a use case.
struct MoviesContainer: Sendable {
    static let keyVariable = "TMDB_API_KEY"
    static let addressVariable = AppName.variable("TMDB_URL")

    let time: any TimeSource
    let catalog: any MovieCatalog
    let diary: any DiaryRepository
    let queries: any MovieQueriesRepository
    let online: any OnlineMoviesRepository
    let keys: any KeyStore
    let reader: any DiaryReader
    let exporter: any DiaryExporter
}

extension MoviesContainer {
    /// Uses the real adapters.
    init(platform: Platform) {
        let database = MoviesDatabase(database: platform.database, time: platform.time)
        let tmdb = TMDBService(
            baseURL: platform.environment[Self.addressVariable] ?? TMDBService.address,
            transport: platform.http,
            time: platform.time
        )
        self.init(
            time: platform.time,
            catalog: SQLiteMovieCatalog(database: database),
            diary: SQLiteDiaryRepository(database: database),
            queries: SQLiteMovieQueriesRepository(database: database),
            online: CachedTMDBRepository(service: tmdb, database: database),
            keys: FileKeyStore(
                file: platform.secrets,
                fromEnvironment: platform.environment[Self.keyVariable]
            ),
            reader: FileDiaryReader(),
            exporter: FileDiaryExporter()
        )
    }

    // MARK: Commands

    var commands: [Command] {
        let searchCommands = SearchCommands(
            searchMovies: searchMovies,
            fetchDetails: fetchDetails,
            fetchRecentQueries: fetchRecentQueries,
            logIn: logIn,
            logOut: logOut
        )
        let shelfCommands = ShelfCommands(
            listShelf: listShelf,
            setWatchlist: setWatchlist,
            pickMovie: pickMovie,
            rateMovie: rateMovie,
            mergeMovies: mergeMovies,
            getStatistics: getStatistics
        )
        let diaryCommands = DiaryCommands(
            listDiary: listDiary,
            logViewing: logViewing,
            editViewing: editViewing,
            removeViewing: removeViewing,
            time: time
        )
        let fileCommands = FileCommands(
            importCatalog: importCatalog,
            importDiary: importDiary,
            exportDiary: exportDiary
        )
        return searchCommands.all + shelfCommands.all + diaryCommands.all + fileCommands.all
    }

    // MARK: Reducers

    var searchReducer: SearchReducer {
        SearchReducer(
            searchMovies: searchMovies,
            saveQuery: saveQuery,
            fetchRecentQueries: fetchRecentQueries,
            getOverview: getOverview,
            listHistories: listHistories,
            setWatchlist: setWatchlist,
            logOut: logOut
        )
    }

    var libraryReducer: LibraryReducer {
        LibraryReducer(
            listShelf: listShelf,
            listDiary: listDiary,
            pickMovie: pickMovie,
            setWatchlist: setWatchlist,
            rateMovie: rateMovie,
            removeViewing: removeViewing
        )
    }

    var statisticsReducer: StatisticsReducer {
        StatisticsReducer(getStatistics: getStatistics)
    }

    func detailsReducer(for movie: Movie) -> DetailsReducer {
        DetailsReducer(
            movieID: movie.id,
            fetchDetails: fetchDetails,
            setWatchlist: setWatchlist,
            removeViewing: removeViewing
        )
    }

    // MARK: Forms

    var loginForm: LoginForm { LoginForm(logIn: logIn) }
    var importDiaryForm: ImportDiaryForm { ImportDiaryForm(importDiary: importDiary) }
    var importCatalogForm: ImportCatalogForm { ImportCatalogForm(importCatalog: importCatalog) }
    var exportForm: ExportDiaryForm { ExportDiaryForm(exportDiary: exportDiary) }

    func logViewingForm(for movie: Movie) -> LogViewingForm {
        LogViewingForm(movie: movie, logViewing: logViewing, time: time)
    }

    func editViewingForm(for entry: DiaryEntry) -> EditViewingForm {
        EditViewingForm(
            movie: entry.movie,
            original: entry.viewing,
            editViewing: editViewing,
            time: time
        )
    }

    func ratingForm(for history: History) -> RatingForm {
        RatingForm(original: history, rateMovie: rateMovie)
    }

    func mergeForm(for movie: Movie) -> MergeForm {
        MergeForm(movie: movie, mergeMovies: mergeMovies)
    }

    // MARK: Use cases

    var searchMovies: SearchMoviesUseCase {
        .init(catalog: catalog, online: online, keys: keys, saveQuery: saveQuery, time: time)
    }

    var saveQuery: SaveMovieQueryUseCase { .init(queries: queries) }
    var fetchRecentQueries: FetchRecentMovieQueriesUseCase { .init(queries: queries) }
    var fetchDetails: FetchMovieDetailsUseCase { .init(diary: diary, online: online, keys: keys) }
    var getOverview: GetOverviewUseCase { .init(catalog: catalog, keys: keys) }
    var logIn: LogInUseCase { .init(online: online, keys: keys) }
    var logOut: LogOutUseCase { .init(online: online, keys: keys) }
    var listHistories: ListHistoriesUseCase { .init(diary: diary) }
    var listShelf: ListShelfUseCase { .init(diary: diary) }
    var listDiary: ListDiaryUseCase { .init(diary: diary) }
    var setWatchlist: SetWatchlistUseCase { .init(diary: diary, time: time) }
    var pickMovie: PickFromWatchlistUseCase { .init(diary: diary) }
    var rateMovie: RateMovieUseCase { .init(diary: diary, time: time) }
    var logViewing: LogViewingUseCase { .init(diary: diary, time: time) }
    var editViewing: EditViewingUseCase { .init(diary: diary, time: time) }
    var removeViewing: RemoveViewingUseCase { .init(diary: diary) }
    var mergeMovies: MergeMoviesUseCase { .init(diary: diary) }
    var getStatistics: GetStatisticsUseCase { .init(diary: diary) }
    var importCatalog: ImportCatalogUseCase { .init(catalog: catalog) }
    var importDiary: ImportDiaryUseCase { .init(reader: reader, diary: diary, time: time) }
    var exportDiary: ExportDiaryUseCase { .init(diary: diary, exporter: exporter) }
}
