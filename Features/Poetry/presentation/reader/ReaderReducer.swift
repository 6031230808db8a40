import CorePresentation

/// Shows one poem: today's when Poetry opens, or the one that was picked from a list.
struct ReaderReducer: Reducer {
    struct State: Equatable {
        /// The row that this screen was opened from, or `nil` on Poetry's first screen.
        var picked: PoemListing?
        /// The list that the row was in. Without one, a poem leads on through its book or poet.
        var order: ReadingOrder?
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
        case page(PoetryPage)
        case filter
        case keep(Poem, nearLine: Int)
        case edit(Poem)
        case export(ExportSelection)
    }

    typealias Effect = CorePresentation.Effect<ReaderEvent, Route>

    static let poetsLoad = LoadID()
    static let bookmarkLoad = LoadID()

    let verses: any RequestVerses
    let findTodaysPoem: FindTodaysPoemUseCase
    let chooseTodaysPoem: ChooseTodaysPoemUseCase
    let findPoem: FindPoemUseCase
    let findNeighbor: FindNeighborUseCase
    let bookmark: BookmarkUseCase
    let listPoets: ListPoetsUseCase
    let setFavorite: SetFavoriteUseCase
    let removePoems: RemovePoemsUseCase

    func refresh(_ state: inout State) -> Effect {
        .merge(
            reloadPoem(state),
            .load(Self.poetsLoad) { .poetsLoaded(await listPoets.execute()) }
        )
    }

    func reduce(_ state: inout State, _ event: ReaderEvent) -> Effect {
        switch event {
        case .scrolled(let move):
            return scroll(move, in: &state)

        case .neighborTapped(let direction):
            guard let poem = state.shownPoem else { return .none }
            let order = state.order ?? ReadingOrder(around: poem)
            return .load {
                .neighborLoaded(
                    await findNeighbor.execute(direction, from: poem.id, in: order),
                    direction
                )
            }

        case .randomTapped:
            return loadRandomPoem(matching: state.filter, in: &state)

        case .randomFavoriteTapped:
            return loadRandomPoem(matching: PoemFilter(favoritesOnly: true), in: &state)

        case .filterChosen(let filter):
            state.filter = filter
            return loadRandomPoem(matching: filter, in: &state)

        case .todayTapped:
            return loadTodaysPoem()

        case .favoriteTapped:
            guard let poem = state.shownPoem else { return .none }
            return .commit {
                let result = await setFavorite.execute([poem.id.text], to: !poem.isFavorite)
                return .changeFinished(Notice(result, success: \.favoriteNotice))
            }

        case .removeTapped:
            guard let poem = state.shownPoem else { return .none }
            return .commit {
                let result = await removePoems.execute([poem.id.text])
                return .changeFinished(Notice(result, success: \.removalNotice))
            }

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))

        case .exportTapped:
            guard let poem = state.shownPoem else { return .none }
            return .route(.export(ExportSelection(ids: [poem.id.text])))

        case .keepTapped:
            guard let poem = state.shownPoem else { return .none }
            let line = state.offset ?? state.picked?.excerpt?.lineIndex
            return .route(.keep(poem, nearLine: line ?? 0))

        case .editTapped:
            guard let poem = state.shownPoem else { return .none }
            return .route(.edit(poem))

        case .pageTapped(let page):
            return .route(.page(page))

        case .filterTapped:
            return .route(.filter)

        case .neighborLoaded(.success(let neighbor?), _):
            return open(neighbor, in: &state)

        case .neighborLoaded(.success(nil), let direction):
            return .notify(Notice("This is the \(direction == .next ? "last" : "first") poem."))

        case .bookmarkLoaded(.success(let position), let id):
            if id == state.currentID, state.offset == 0 {
                state.offset = position
            }
            return .none

        case .neighborLoaded(.failure(let error), _), .bookmarkLoaded(.failure(let error), _):
            return .notify(Notice(error))

        case .bookmarkSaved(let notice):
            return .notify(notice)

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

    private func reloadPoem(_ state: State) -> Effect {
        guard let id = state.currentID else { return loadTodaysPoem() }
        return .load { .poemLoaded(await findPoem.execute(id.text), isTodays: state.isTodays) }
    }

    private func loadTodaysPoem() -> Effect {
        .load { .todaysPoemLoaded(await findTodaysPoem.execute()) }
    }

    private func loadRandomPoem(matching filter: PoemFilter, in state: inout State) -> Effect {
        state.isAwaitingTodaysPoem = false
        return .load { .poemLoaded(await verses.randomPoem(matching: filter), isTodays: false) }
    }

    private func open(_ neighbor: PoemListing, in state: inout State) -> Effect {
        state.isAwaitingTodaysPoem = false
        if state.picked != nil {
            state.picked = neighbor
        }
        return .load { .poemLoaded(await findPoem.execute(neighbor.id.text), isTodays: false) }
    }

    private func scroll(_ move: Move, in state: inout State) -> Effect {
        let offset = move.applied(to: state.offset)
        guard offset != state.offset else { return .none }

        state.offset = offset
        guard let poem = state.shownPoem, bookmark.isWanted(for: poem) else { return .none }
        return .commit { .bookmarkSaved(Notice(await bookmark.save(offset, in: poem.id))) }
    }

    /// A poem opens at the line that a search found, or else where the user left off.
    private func findPlace(in poem: Poem, state: inout State) -> Effect {
        let hasFoundLine = state.picked?.excerpt?.hasMatch == true
        state.offset = hasFoundLine ? nil : 0
        guard !hasFoundLine, bookmark.isWanted(for: poem) else { return .none }

        return .load(Self.bookmarkLoad) {
            .bookmarkLoaded(await bookmark.position(in: poem.id), poem.id)
        }
    }

    private func showChosenPoem(
        _ result: Result<Poem, PoetryError>,
        in state: inout State
    ) -> Effect {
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
    ) -> Effect {
        switch result {
        case .success(let poem):
            let isAnotherPoem = poem.id != state.shownPoem?.id
            state.poem = .loaded(poem)
            state.isTodays = isTodays
            return isAnotherPoem ? findPlace(in: poem, state: &state) : .none
        case .failure(.noFavorites):
            return .notify(Notice("There are no favourites yet."))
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
