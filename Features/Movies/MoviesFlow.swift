import CoreFeature
import CorePresentation

/// The flow coordinator. It turns routes into screens, and carries their replies back.
///
/// No screen knows another. A reducer returns a route, and this decides what that opens:
///
///     case .openTapped: return .route(.details(movie))    →    show(.details(movie))
@MainActor
struct MoviesFlow {
    let container: MoviesContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let model = SearchViewModel(store: Store(container.searchReducer, state: .init()))
        return Screen(model, view: SearchView.init) { [weak store = model.store] route in
            switch route {
            case .screen(let route):
                show(route)
            case .recentQueries(let queries):
                let picker = Picker(recentQueries: queries)
                navigator.push(Screen(picker) { store?.send(.recentQueryChosen($0)) })
            }
        }
    }

    func show(_ route: MoviesRoute) {
        navigator.push(screen(for: route))
    }

    private func run(_ job: Job) {
        navigator.push(Screen(job))
    }

    private func screen(for route: MoviesRoute) -> Screen {
        switch route {
        case .details(let movie):
            detailsScreen(for: movie)
        case .library(let tab):
            libraryScreen(showing: tab)
        case .browse(let filter):
            browseScreen(with: filter)
        case .relatedFilms(let movie):
            Screen(Picker(relatedTo: movie)) { filter in show(.browse(filter)) }
        case .statistics:
            statisticsScreen()
        case .lists:
            listsScreen()
        case .list(let name):
            listScreen(named: name)
        case .log(let movies):
            Screen(container.logViewingForm(for: movies))
        case .edit(let entry):
            Screen(container.editViewingForm(for: entry))
        case .rate(let history):
            Screen(container.ratingForm(for: history))
        case .rateAll(let movies):
            Screen(container.rateAllForm(for: movies))
        case .merge(let movie):
            Screen(container.mergeForm(for: movie))
        case .addMovie(let title):
            Screen(container.addMovieForm(searched: title)) { show(.details($0.movie)) }
        case .addToList(let movies):
            Screen(container.addToListForm(for: movies))
        case .createList:
            Screen(container.createListForm)
        case .renameList(let name):
            Screen(container.renameListForm(for: name))
        case .exportList(let name):
            Screen(container.exportListForm(for: name))
        case .importDiary:
            importDiaryScreen()
        case .importCatalog:
            Screen(container.importCatalogForm) { job in run(job) }
        case .syncCatalog:
            Screen(container.syncCatalogForm) { job in run(job) }
        case .fill:
            Screen(container.fillJob)
        case .export:
            Screen(container.exportForm)
        case .logIn:
            Screen(container.loginForm)
        }
    }

    private func detailsScreen(for movie: Movie) -> Screen {
        let store = Store(container.detailsReducer(for: movie), state: .init(title: movie.name))
        return Screen(DetailsViewModel(store: store), view: DetailsView.init, route: show)
    }

    private func libraryScreen(showing tab: LibraryTab) -> Screen {
        let model = LibraryViewModel(store: Store(container.libraryReducer, state: .init(tab: tab)))
        return Screen(model, view: LibraryView.init) { [weak store = model.store] route in
            switch route {
            case .screen(let route):
                show(route)
            case .editDiaryFilter(let filter):
                let form = DiaryFilterForm(filter: filter)
                navigator.push(Screen(form) { store?.send(.diaryFilterChosen($0)) })
            }
        }
    }

    private func browseScreen(with filter: MovieFilter) -> Screen {
        let state = BrowseReducer.State(filter: filter)
        let model = BrowseViewModel(store: Store(container.browseReducer, state: state))
        return Screen(model, view: BrowseView.init) { [weak store = model.store] route in
            let reply: (MovieFilter) -> Void = { store?.send(.filterChosen($0)) }
            switch route {
            case .screen(let route):
                show(route)
            case .chooseGenre(let filter):
                navigator.push(Screen(Picker(genreFor: filter), reply: reply))
            case .editFilter(let filter):
                navigator.push(Screen(MovieFilterForm(filter: filter), reply: reply))
            }
        }
    }

    private func importDiaryScreen() -> Screen {
        Screen(container.importDiaryForm) { output in
            switch output {
            case .report(let job):
                run(job)
            case .question(let picker):
                navigator.push(Screen(picker) { job in run(job) })
            }
        }
    }

    private func statisticsScreen() -> Screen {
        let store = Store(container.statisticsReducer, state: .init())
        return Screen(StatisticsViewModel(store: store), view: StatisticsView.init)
    }

    private func listsScreen() -> Screen {
        let store = Store(container.listsReducer, state: ListState())
        return Screen(ListsViewModel(store: store), view: ListsView.init, route: show)
    }

    private func listScreen(named name: String) -> Screen {
        let store = Store(container.movieListReducer, state: .init(name: name))
        return Screen(MovieListViewModel(store: store), view: MovieListView.init, route: show)
    }
}
