import CorePresentation

/// Hands the commands their use cases.
extension MoviesContainer {
    var commands: [Command] {
        let groups = [
            searchCommands.all, browseCommands.all, shelfCommands.all, diaryCommands.all,
            listCommands.all, catalogCommands.all, fileCommands.all,
        ]
        return Array(groups.joined())
    }

    var findMovie: MovieFinder {
        MovieFinder(identifyMovie: identifyMovie, listHistories: listHistories)
    }

    private var searchCommands: SearchCommands {
        SearchCommands(
            findMovie: findMovie,
            searchMovies: searchMovies,
            fetchDetails: fetchDetails,
            fetchRecentQueries: fetchRecentQueries,
            logIn: logIn,
            logOut: logOut
        )
    }

    private var browseCommands: BrowseCommands {
        BrowseCommands(browseMovies: browseMovies, pickMovie: pickMovie, addMovie: addMovie)
    }

    private var shelfCommands: ShelfCommands {
        ShelfCommands(
            findMovie: findMovie,
            listShelf: listShelf,
            setWatchlist: setWatchlist,
            rateMovie: rateMovie,
            mergeMovies: mergeMovies,
            getStatistics: getStatistics
        )
    }

    private var diaryCommands: DiaryCommands {
        DiaryCommands(
            findMovie: findMovie,
            listDiary: listDiary,
            logViewing: logViewing,
            editViewing: editViewing,
            removeViewing: removeViewing,
            time: time
        )
    }

    private var listCommands: ListCommands {
        ListCommands(
            findMovie: findMovie,
            fetchLists: fetchLists,
            createList: createList,
            renameList: renameList,
            deleteLists: deleteLists,
            arrangeList: arrangeList,
            exportList: exportList
        )
    }

    private var catalogCommands: CatalogCommands {
        CatalogCommands(syncCatalog: syncCatalog, fillMovies: fillMovies)
    }

    private var fileCommands: FileCommands {
        FileCommands(
            importCatalog: importCatalog,
            importDiary: importDiary,
            exportDiary: exportDiary
        )
    }
}
