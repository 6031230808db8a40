import CorePresentation

enum ReaderEvent: Sendable {
    case scrolled(Move)
    case random, today, toggleFavorite, remove, export
    case search, poets, favorites, wish, importFiles, sync
    case wished(Wish)
    case removalConfirmed(PoemID)
    case loaded(Result<Poem, PoetryError>, isTodays: Bool)
    case counted(Result<[Shelf], PoetryError>)
    case favorited(Result<Poem, PoetryError>)
    case removed(Result<Poem, PoetryError>)
}

/// Shows one poem: today's when Poetry opens, or the one that was picked from a list.
struct ReaderReducer: Reducer {
    struct State: Equatable {
        var picked: PoemListing?
        /// Loaded as `nil` when the library is empty.
        var poem = Loadable<Poem?>.loading
        var isTodays = false
        /// `nil` until the user scrolls, which keeps the line that a search found in view.
        var offset: Int?
        var wish = Wish()
        var offersSync = false

        var shown: Poem? { poem.value ?? nil }
    }

    enum Route: Equatable {
        case search, poets, favorites, wish, importFiles, sync
        case export(Selection)
    }

    static let count = LoadID()

    let verses: any RequestVerses
    let today: ReadTodaysPoemUseCase
    let find: FindPoemUseCase
    let listPoets: ListPoetsUseCase
    let setFavorite: SetFavoriteUseCase
    let remove: RemovePoemUseCase

    func refresh(_ state: inout State) -> Effect<ReaderEvent, Route> {
        let count = Effect<ReaderEvent, Route>.load(Self.count) {
            .counted(await listPoets.execute())
        }
        guard let id = state.shown?.id ?? state.picked?.id else { return .merge(loadTodays, count) }
        return .merge(
            .load { [state] in .loaded(await find.execute(id.text), isTodays: state.isTodays) },
            count
        )
    }

    func reduce(_ state: inout State, _ event: ReaderEvent) -> Effect<ReaderEvent, Route> {
        switch event {
        case .scrolled(let move): state.offset = move.applied(to: state.offset)
        case .random: return draw(state.wish)
        case .today: return loadTodays
        case .toggleFavorite:
            guard let poem = state.shown else { break }
            return .commit {
                .favorited(await setFavorite.execute(poem.id.text, to: !poem.isFavorite))
            }
        case .remove:
            if let poem = state.shown {
                return .confirm("Remove “\(poem.title)”?", then: .removalConfirmed(poem.id))
            }
        case .export:
            if let poem = state.shown { return .route(.export(Selection(ids: [poem.id.text]))) }
        case .search: return .route(.search)
        case .poets: return .route(.poets)
        case .favorites: return .route(.favorites)
        case .wish: return .route(.wish)
        case .importFiles: return .route(.importFiles)
        case .sync: return .route(.sync)
        case .wished(let wish):
            state.wish = wish
            return draw(wish)
        case .removalConfirmed(let id): return .commit { .removed(await remove.execute(id.text)) }
        case .loaded(let result, let isTodays): return show(result, isTodays: isTodays, in: &state)
        case .counted(.success(let shelves)): state.offersSync = shelves.isOnlyBuiltIn
        case .counted(.failure): state.offersSync = false
        case .favorited(let result):
            return .merge(.notify(Notice(result, success: \.favoriteNotice)), refresh(&state))
        case .removed(let result):
            return .merge(.notify(Notice(result, success: \.removalNotice)), refresh(&state))
        }
        return .none
    }

    private var loadTodays: Effect<ReaderEvent, Route> {
        .load { .loaded(await today.execute(), isTodays: true) }
    }

    private func draw(_ wish: Wish) -> Effect<ReaderEvent, Route> {
        .load {
            .loaded(
                await verses.randomPoem(by: wish.poet, maxLines: wish.maxLines),
                isTodays: false
            )
        }
    }

    private func show(_ result: Result<Poem, PoetryError>, isTodays: Bool, in state: inout State)
        -> Effect<
            ReaderEvent, Route
        >
    {
        switch result {
        case .success(let poem):
            if poem.id != state.shown?.id ?? state.picked?.id { state.offset = 0 }
            (state.poem, state.isTodays) = (.loaded(poem), isTodays)
        // The poem has been removed, here or by another process.
        case .failure(.unknownPoem): return state.picked == nil ? loadTodays : .back
        case .failure(.emptyLibrary): state.poem = .loaded(nil)
        case .failure(let error): state.poem = .failed(error.message)
        }
        return .none
    }
}
