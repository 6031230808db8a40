import CoreDomain
import CorePresentation

enum DetailsEvent: Sendable {
    case scrolled(Move)
    case act(MovieAction)
    case nextViewing, edit, askToRemove, merge
    case remove(viewing: Int)
    case loaded(Result<MovieDetails, MoviesError>)
    case finished(Notice)
}

struct DetailsReducer: Reducer {
    struct State: Equatable {
        let title: String
        var history = Loadable<History>.loading
        var problem: MoviesError?
        /// Counts from the newest.
        var viewingIndex = 0
        var offset = 0

        var selected: DiaryEntry? {
            guard let history = history.value, !history.viewings.isEmpty else { return nil }
            let viewings = Array(history.viewings.reversed())
            return DiaryEntry(history: history, viewing: viewings[viewingIndex % viewings.count])
        }
    }

    static let online = LoadID()

    let id: Int
    let details: FetchMovieDetailsUseCase
    let setWatchlist: SetWatchlistUseCase
    let remove: RemoveViewingUseCase

    /// TMDB is asked once, under an id of its own, so that the user's edits meanwhile do not cancel the request.
    func refresh(_ state: inout State) -> Effect<DetailsEvent, MoviesRoute> {
        guard state.history == .loading else {
            return .load { .loaded(await details.execute(id, isOffline: true)) }
        }
        return .load(
            Self.online,
            each: .producing { emit in emit(await details.execute(id) { emit(.success($0)) }) },
            as: DetailsEvent.loaded
        )
    }

    func reduce(_ state: inout State, _ event: DetailsEvent) -> Effect<DetailsEvent, MoviesRoute> {
        switch event {
        case .scrolled(let move): state.offset = move.applied(to: state.offset)
        case .act(let action):
            guard let history = state.history.value else { break }
            return action.effect(on: history, setWatchlist: setWatchlist, route: \.self) {
                .finished($0)
            }
        case .nextViewing: state.viewingIndex += 1
        case .edit: return state.selected.map { .route(.edit($0)) } ?? .none
        case .askToRemove:
            guard let entry = state.selected, let id = entry.viewing.id else { break }
            return .confirm(entry.removalQuestion, then: .remove(viewing: id))
        case .remove(let id):
            return .commit { .finished(Notice(await remove.execute(id), success: \.removalNotice)) }
        case .merge: return state.history.value.map { .route(.merge($0.movie)) } ?? .none
        case .loaded(let result):
            state.history = Loadable(result.map(\.history))
            if case .success(let details) = result {
                state.problem = details.problem ?? state.problem
            }
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }
}
