import CoreDomain
import CorePresentation

/// What can happen on the screen of one named list.
enum MovieListEvent: Sendable {
    case list(ListEvent)
    case openTapped
    case pickTapped
    case moveTapped(towardsTop: Bool)
    case removeTapped
    case exportTapped
    case actionTapped(MovieAction)
    case contentsLoaded(Result<FetchListsUseCase.Contents, MoviesError>)
    case posterLoaded(PosterLoader.Answer)
    case saveFinished(Notice)
}

/// The logic of the screen of one named list.
struct MovieListReducer: Reducer {
    /// A film with its place on the list.
    struct Item: Identifiable, Equatable, Filterable {
        let position: Int
        let history: History
        var note = ""

        var id: Int { history.id }
        var filterText: String { "\(history.filterText) \(note)" }
    }

    struct State: Equatable {
        let name: String
        var items = ListState<Item>()
        var poster = PosterState()
    }

    typealias Effect = CorePresentation.Effect<MovieListEvent, MoviesRoute>

    let fetchLists: FetchListsUseCase
    let arrangeList: ArrangeListUseCase
    let setWatchlist: SetWatchlistUseCase
    let posters: PosterLoader

    func refresh(_ state: inout State) -> Effect {
        .load { [name = state.name] in .contentsLoaded(await fetchLists.execute(name)) }
    }

    func reduce(_ state: inout State, _ event: MovieListEvent) -> Effect {
        let effect = handle(event, &state)
        let selected = state.items.selected?.history.movie
        return .merge(effect, posters.follow(selected, in: &state.poster, as: Event.posterLoaded))
    }

    private func handle(_ event: MovieListEvent, _ state: inout State) -> Effect {
        let name = state.name
        switch event {
        case .list(let event):
            state.items.apply(event)
            return .none

        case .openTapped:
            return open(state.items.selected)

        case .pickTapped:
            return open(state.items.items.randomElement())

        case .moveTapped(let towardsTop):
            // The marks stay, so that the same films can be moved on.
            return .commit { [movies = state.items.chosen.map(\.history.movie)] in
                .saveFinished(
                    Notice(await arrangeList.nudge(movies, towardsTop: towardsTop, in: name))
                )
            }

        case .removeTapped:
            return .commit { [movies = state.items.takeChosen().map(\.history.movie)] in
                let result = await arrangeList.remove(movies, from: name)
                let action = MoviesAction.removedFromList(movies, list: name)
                return .saveFinished(Notice(result) { _ in action.notice })
            }

        case .exportTapped:
            return .route(.exportList(name))

        case .actionTapped(let action):
            return action.effect(
                on: state.items.takeChosen().map(\.history),
                setWatchlist: setWatchlist,
                route: \.self,
                saveFinished: MovieListEvent.saveFinished
            )

        case .contentsLoaded(let result):
            state.items.receive(result.map(Self.items))
            return .none

        case .posterLoaded(let answer):
            state.poster.receive(answer)
            return .none

        case .saveFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func open(_ item: Item?) -> Effect {
        guard let item else { return .none }
        return .route(.details(item.history.movie))
    }

    private static func items(of contents: FetchListsUseCase.Contents) -> [Item] {
        zip(contents.histories, contents.list.entries.enumerated()).map { history, entry in
            Item(position: entry.offset + 1, history: history, note: entry.element.note)
        }
    }
}
