import CoreFeature
import CorePresentation

/// The flow coordinator: turns routes into screens, and carries their replies back through closures.
@MainActor
struct MoviesFlow {
    let container: MoviesContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let model = SearchViewModel(store: Store(container.searchReducer, state: .init()))
        return Screen(model, view: SearchView.init) { [weak store = model.store] route in
            switch route {
            case .show(let route): show(route)
            case .suggestions(let queries):
                navigator.push(Screen(Picker(queries: queries)) { store?.send(.suggested($0)) })
            }
        }
    }

    private func show(_ route: MoviesRoute) { navigator.push(screen(for: route)) }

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
        case .log(let movie): return Screen(container.viewingForm(for: movie, editing: nil))
        case .edit(let entry):
            return Screen(container.viewingForm(for: entry.movie, editing: entry.viewing))
        case .rate(let history): return Screen(container.ratingForm(for: history))
        case .merge(let movie): return Screen(container.mergeForm(for: movie))
        case .importDiary: return Screen(container.importDiaryForm) { navigator.push(Screen($0)) }
        case .importCatalog:
            return Screen(container.importCatalogForm) { navigator.push(Screen($0)) }
        case .export: return Screen(container.exportForm)
        case .logIn: return Screen(container.loginForm)
        }
    }
}
