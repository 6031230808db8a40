import CorePresentation

/// Hands the screens their use cases.
extension MoviesContainer {
    // MARK: Reducers

    var searchReducer: SearchReducer {
        SearchReducer(
            searchMovies: searchMovies,
            searchToEnd: searchToEnd,
            saveQuery: saveQuery,
            fetchRecentQueries: fetchRecentQueries,
            getOverview: getOverview,
            listHistories: listHistories,
            setWatchlist: setWatchlist,
            logOut: logOut,
            posters: posterLoader
        )
    }

    var libraryReducer: LibraryReducer {
        LibraryReducer(
            listShelf: listShelf,
            listDiary: listDiary,
            setWatchlist: setWatchlist,
            rateMovie: rateMovie,
            removeViewing: removeViewing,
            posters: posterLoader
        )
    }

    var browseReducer: BrowseReducer {
        BrowseReducer(
            browseMovies: browseMovies,
            pickMovie: pickMovie,
            setWatchlist: setWatchlist,
            posters: posterLoader
        )
    }

    var listsReducer: ListsReducer {
        ListsReducer(fetchLists: fetchLists, deleteLists: deleteLists)
    }

    var movieListReducer: MovieListReducer {
        MovieListReducer(
            fetchLists: fetchLists,
            arrangeList: arrangeList,
            setWatchlist: setWatchlist,
            posters: posterLoader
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
            removeViewing: removeViewing,
            posters: posterLoader
        )
    }

    private var posterLoader: PosterLoader { PosterLoader(loadPoster: loadPoster) }

    // MARK: Forms and jobs

    var loginForm: LoginForm { LoginForm(logIn: logIn) }
    var importDiaryForm: ImportDiaryForm { ImportDiaryForm(importDiary: importDiary) }
    var importCatalogForm: ImportCatalogForm { ImportCatalogForm(importCatalog: importCatalog) }
    var syncCatalogForm: SyncCatalogForm { SyncCatalogForm(syncCatalog: syncCatalog) }
    var exportForm: ExportDiaryForm { ExportDiaryForm(exportDiary: exportDiary) }
    var createListForm: CreateListForm { CreateListForm(createList: createList) }

    var fillJob: Job {
        Job("Fill in from TMDB") { try await Report(filling: fillMovies, progress: $0) }
    }

    func logViewingForm(for movies: [Movie]) -> LogViewingForm {
        LogViewingForm(movies: movies, logViewing: logViewing, time: time)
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

    func rateAllForm(for movies: [Movie]) -> RateAllForm {
        RateAllForm(movies: movies, rateMovie: rateMovie)
    }

    func mergeForm(for movie: Movie) -> MergeForm {
        MergeForm(movie: movie, findMovie: findMovie, mergeMovies: mergeMovies)
    }

    func addMovieForm(searched: String) -> AddMovieForm {
        AddMovieForm(searched: searched, addMovie: addMovie)
    }

    func addToListForm(for movies: [Movie]) -> AddToListForm {
        AddToListForm(
            movies: movies,
            fetchLists: fetchLists,
            createList: createList,
            arrangeList: arrangeList
        )
    }

    func renameListForm(for name: String) -> RenameListForm {
        RenameListForm(name: name, renameList: renameList)
    }

    func exportListForm(for name: String) -> ExportListForm {
        ExportListForm(name: name, exportList: exportList)
    }
}
