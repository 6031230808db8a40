import CoreDomain
import CorePresentation

/// What can happen on the screen of one film.
enum DetailsEvent: Sendable {
    case scrolled(Move)
    case actionTapped(MovieAction)
    case nextViewingTapped
    case editTapped
    case deleteTapped
    case relatedFilmsTapped
    case mergeTapped
    case detailsLoaded(Result<MovieDetails, MoviesError>)
    case posterLoaded(PosterLoader.Answer)
    case saveFinished(Notice)
}

/// The logic of the screen of one film.
struct DetailsReducer: Reducer {
    struct State: Equatable {
        let title: String
        var history = Loadable<History>.loading
        /// Why TMDB could not add to the film.
        var problem: MoviesError?
        /// This counts from the newest viewing, and goes round.
        var viewingIndex = 0
        var offset = 0
        var poster = PosterState()

        var selectedEntry: DiaryEntry? {
            guard let history = history.value, !history.viewings.isEmpty else { return nil }
            let newestFirst = Array(history.viewings.reversed())
            let viewing = newestFirst[viewingIndex % newestFirst.count]
            return DiaryEntry(history: history, viewing: viewing)
        }
    }

    typealias Effect = CorePresentation.Effect<DetailsEvent, MoviesRoute>

    /// The request to TMDB has an id of its own, so that a refresh meanwhile does not cancel it.
    static let tmdbLoad = LoadID()

    let movieID: Int
    let fetchDetails: FetchMovieDetailsUseCase
    let setWatchlist: SetWatchlistUseCase
    let removeViewing: RemoveViewingUseCase
    let posters: PosterLoader

    /// Only the first refresh asks TMDB.
    func refresh(_ state: inout State) -> Effect {
        guard state.history == .loading else {
            return .load { .detailsLoaded(await fetchDetails.execute(movieID, isOffline: true)) }
        }
        return .load(
            Self.tmdbLoad,
            each: .producing { send in
                let result = await fetchDetails.execute(movieID) { send(.success($0)) }
                send(result)
            },
            as: DetailsEvent.detailsLoaded
        )
    }

    func reduce(_ state: inout State, _ event: DetailsEvent) -> Effect {
        let effect = handle(event, &state)
        let movie = state.history.value?.movie
        return .merge(effect, posters.follow(movie, in: &state.poster, as: Event.posterLoaded))
    }

    private func handle(_ event: DetailsEvent, _ state: inout State) -> Effect {
        switch event {
        case .scrolled(let move):
            state.offset = move.applied(to: state.offset)
            return .none

        case .actionTapped(let action):
            guard let history = state.history.value else { return .none }
            return action.effect(
                on: [history],
                setWatchlist: setWatchlist,
                route: \.self,
                saveFinished: DetailsEvent.saveFinished
            )

        case .nextViewingTapped:
            state.viewingIndex += 1
            return .none

        case .editTapped:
            guard let entry = state.selectedEntry else { return .none }
            return .route(.edit(entry))

        case .deleteTapped:
            guard let viewingID = state.selectedEntry?.viewing.id else { return .none }
            return .commit {
                let result = await removeViewing.execute([viewingID])
                return .saveFinished(Notice(result) { MoviesAction.removedViewings($0).notice })
            }

        case .relatedFilmsTapped:
            guard let history = state.history.value else { return .none }
            return .route(.relatedFilms(history.movie))

        case .mergeTapped:
            guard let history = state.history.value else { return .none }
            return .route(.merge(history.movie))

        case .detailsLoaded(let result):
            state.history = Loadable(result.map(\.history))
            if case .success(let details) = result, let problem = details.problem {
                state.problem = problem
            }
            return .none

        case .posterLoaded(let answer):
            state.poster.receive(answer)
            return .none

        case .saveFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
