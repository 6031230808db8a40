import CorePresentation

/// What can happen while a poem is on screen.
enum ReaderEvent: Sendable {
    case scrolled(Move)
    case randomTapped
    case todayTapped
    case favoriteTapped
    case removeTapped
    case exportTapped
    case searchTapped
    case poetsTapped
    case favoritesListTapped
    case filterTapped
    case importTapped
    case syncTapped
    case filterChosen(PoemFilter)
    case removalConfirmed(PoemID)
    case poemLoaded(Result<Poem, PoetryError>, isTodays: Bool)
    case todaysPoemLoaded(Result<Poem?, PoetryError>)
    case todaysPoemChosen(Result<Poem, PoetryError>)
    case poetsLoaded(Result<[Poet], PoetryError>)
    case changeFinished(Notice)
}

/// Shows one poem: today's when Poetry opens, or the one that was picked from a list.
struct ReaderReducer: Reducer {
    struct State: Equatable {
        /// The row that this screen was opened from, or `nil` on Poetry's first screen.
        var picked: PoemListing?
        /// This is loaded as `nil` when the library is empty.
        var poem = Loadable<Poem?>.loading
        var isTodays = false
        /// A commit cannot be cancelled, so this says whether its poem is still wanted.
        var isAwaitingTodaysPoem = false
        /// This is `nil` until the user scrolls, which keeps the line that a search found in view.
        var offset: Int?
        var filter = PoemFilter()
        var offersSync = false

        var shownPoem: Poem? { poem.value ?? nil }
        var currentID: PoemID? { shownPoem?.id ?? picked?.id }
    }

    enum Route: Equatable {
        case search, poets, favorites, filter, importFiles, sync
        case export(ExportSelection)
    }

    static let poetsLoad = LoadID()

    let verses: any RequestVerses
    let findTodaysPoem: FindTodaysPoemUseCase
    let chooseTodaysPoem: ChooseTodaysPoemUseCase
    let findPoem: FindPoemUseCase
    let listPoets: ListPoetsUseCase
    let setFavorite: SetFavoriteUseCase
    let removePoem: RemovePoemUseCase

    func refresh(_ state: inout State) -> Effect<ReaderEvent, Route> {
        .merge(
            reloadPoem(state),
            .load(Self.poetsLoad) { .poetsLoaded(await listPoets.execute()) }
        )
    }

    func reduce(_ state: inout State, _ event: ReaderEvent) -> Effect<ReaderEvent, Route> {
        switch event {
        case .scrolled(let move):
            state.offset = move.applied(to: state.offset)
            return .none

        case .randomTapped:
            return loadRandomPoem(&state)

        case .filterChosen(let filter):
            state.filter = filter
            return loadRandomPoem(&state)

        case .todayTapped:
            return loadTodaysPoem()

        case .favoriteTapped:
            guard let poem = state.shownPoem else { return .none }
            return .commit {
                let result = await setFavorite.execute(poem.id.text, to: !poem.isFavorite)
                return .changeFinished(Notice(result, success: \.favoriteNotice))
            }

        case .removeTapped:
            guard let poem = state.shownPoem else { return .none }
            return .confirm("Remove “\(poem.title)”?", then: .removalConfirmed(poem.id))

        case .removalConfirmed(let id):
            return .commit {
                let result = await removePoem.execute(id.text)
                return .changeFinished(Notice(result, success: \.removalNotice))
            }

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))

        case .exportTapped:
            guard let poem = state.shownPoem else { return .none }
            return .route(.export(ExportSelection(ids: [poem.id.text])))

        case .searchTapped:
            return .route(.search)

        case .poetsTapped:
            return .route(.poets)

        case .favoritesListTapped:
            return .route(.favorites)

        case .filterTapped:
            return .route(.filter)

        case .importTapped:
            return .route(.importFiles)

        case .syncTapped:
            return .route(.sync)

        case .poemLoaded(let result, let isTodays):
            return show(result, isTodays: isTodays, in: &state)

        case .todaysPoemLoaded(.success(let poem?)):
            return show(.success(poem), isTodays: true, in: &state)

        case .todaysPoemLoaded(.success(nil)):
            state.isAwaitingTodaysPoem = true
            return .commit { .todaysPoemChosen(await chooseTodaysPoem.execute()) }

        case .todaysPoemLoaded(.failure(let error)):
            return show(.failure(error), isTodays: true, in: &state)

        case .todaysPoemChosen(let result):
            return showChosenPoem(result, in: &state)

        case .poetsLoaded(.success(let poets)):
            state.offersSync = poets.isOnlyBuiltIn
            return .none

        case .poetsLoaded(.failure(let error)):
            state.offersSync = false
            // A library that cannot be opened fails both loads, and one message is enough.
            return state.shownPoem == nil ? .none : .notify(Notice(error))
        }
    }

    private func reloadPoem(_ state: State) -> Effect<ReaderEvent, Route> {
        guard let id = state.currentID else { return loadTodaysPoem() }
        return .load { .poemLoaded(await findPoem.execute(id.text), isTodays: state.isTodays) }
    }

    private func loadTodaysPoem() -> Effect<ReaderEvent, Route> {
        .load { .todaysPoemLoaded(await findTodaysPoem.execute()) }
    }

    private func loadRandomPoem(_ state: inout State) -> Effect<ReaderEvent, Route> {
        state.isAwaitingTodaysPoem = false
        return .load { [filter = state.filter] in
            .poemLoaded(await verses.randomPoem(matching: filter), isTodays: false)
        }
    }

    private func showChosenPoem(
        _ result: Result<Poem, PoetryError>,
        in state: inout State
    ) -> Effect<ReaderEvent, Route> {
        let isWanted = state.isAwaitingTodaysPoem
        state.isAwaitingTodaysPoem = false
        let effect = isWanted ? show(result, isTodays: true, in: &state) : .none

        guard case .failure(let error) = result, error != .emptyLibrary else { return effect }
        return isWanted ? .notifyIfUnseen(Notice(error)) : .notify(Notice(error))
    }

    private func show(
        _ result: Result<Poem, PoetryError>,
        isTodays: Bool,
        in state: inout State
    ) -> Effect<ReaderEvent, Route> {
        switch result {
        case .success(let poem):
            if poem.id != state.currentID {
                state.offset = 0
            }
            state.poem = .loaded(poem)
            state.isTodays = isTodays
        case .failure(.unknownPoem):
            // The poem has been removed, here or by another process.
            return state.picked == nil ? loadTodaysPoem() : .back
        case .failure(.emptyLibrary):
            state.poem = .loaded(nil)
        case .failure(let error):
            state.poem = .failed(error.message)
        }
        return .none
    }
}
