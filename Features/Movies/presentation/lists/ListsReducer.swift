import CorePresentation

/// What can happen on the screen of all named lists.
enum ListsEvent: Sendable {
    case list(ListEvent)
    case openTapped
    case createTapped
    case renameTapped
    case exportTapped
    case deleteTapped
    case listsLoaded(Result<[MovieList], MoviesError>)
    case saveFinished(Notice)
}

/// The logic of the screen of all named lists.
struct ListsReducer: Reducer {
    typealias State = ListState<MovieList>
    typealias Effect = CorePresentation.Effect<ListsEvent, MoviesRoute>

    let fetchLists: FetchListsUseCase
    let deleteLists: DeleteListsUseCase

    func refresh(_ lists: inout State) -> Effect {
        .load { .listsLoaded(await fetchLists.execute()) }
    }

    func reduce(_ lists: inout State, _ event: ListsEvent) -> Effect {
        switch event {
        case .list(let event):
            lists.apply(event)
            return .none

        case .openTapped:
            return route(MoviesRoute.list(name:), for: lists.selected)

        case .createTapped:
            return .route(.createList)

        case .renameTapped:
            return route(MoviesRoute.renameList, for: lists.selected)

        case .exportTapped:
            return route(MoviesRoute.exportList, for: lists.selected)

        case .deleteTapped:
            return .commit { [names = lists.takeChosen().map(\.name)] in
                let result = await deleteLists.execute(names)
                return .saveFinished(Notice(result) { MoviesAction.deletedLists($0).notice })
            }

        case .listsLoaded(let result):
            lists.receive(result)
            return .none

        case .saveFinished(let notice):
            return .merge(.notify(notice), refresh(&lists))
        }
    }

    private func route(_ makeRoute: (String) -> MoviesRoute, for list: MovieList?) -> Effect {
        guard let list else { return .none }
        return .route(makeRoute(list.name))
    }
}

extension MovieList: Identifiable, Filterable {
    var filterText: String { "\(name) \(description)" }
}
