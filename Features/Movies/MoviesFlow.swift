import CoreFeature
import CorePresentation

/// The flow coordinator. It turns routes into screens, and carries their replies back.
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
                let picker = Screen(Picker(recentQueries: queries)) { query in
                    store?.send(.recentQueryChosen(query))
                }
                navigator.push(picker)
            }
        }
    }

    private func show(_ route: MoviesRoute) {
        navigator.push(screen(for: route))
    }

    private func run(_ job: Job) {
        navigator.push(Screen(job))
    }

    private func screen(for route: MoviesRoute) -> Screen {
        switch route {
        case .details(let movie):
            let store = Store(container.detailsReducer(for: movie), state: .init(title: movie.name))
            return Screen(DetailsViewModel(store: store), view: DetailsView.init, route: show)
        case .library(let tab):
            let store = Store(container.libraryReducer, state: .init(tab: tab))
            return Screen(LibraryViewModel(store: store), view: LibraryView.init, route: show)
        case .statistics:
            let store = Store(container.statisticsReducer, state: .init())
            return Screen(StatisticsViewModel(store: store), view: StatisticsView.init)
        case .log(let movie):
            return Screen(container.logViewingForm(for: movie))
        case .edit(let entry):
            return Screen(container.editViewingForm(for: entry))
        case .rate(let history):
            return Screen(container.ratingForm(for: history))
        case .merge(let movie):
            return Screen(container.mergeForm(for: movie))
        case .importDiary:
            return Screen(container.importDiaryForm) { job in run(job) }
        case .importCatalog:
            return Screen(container.importCatalogForm) { job in run(job) }
        case .export:
            return Screen(container.exportForm)
        case .logIn:
            return Screen(container.loginForm)
        }
    }
}
