import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct ReaderReducerTests {
    let song: Poem
    let cafe: Poem
    let library: TestLibrary
    let fullDisk = PoetryError.fault(Fault("The disk is full.", remedy: "Free some space."))

    init() async throws {
        song = try Samples.song.toPoem()
        cafe = try Samples.cafe.toPoem()
        library = try await TestLibrary(.fake, holding: [song, cafe])
    }

    @Test func opensByChoosingTodaysPoemInACommit() async throws {
        let store = makeStore()

        store.refresh()

        try await store.receive { $0.isAwaitingTodaysPoem = true }
        try await store.commit { state in
            state.isAwaitingTodaysPoem = false
            state.poem = .loaded(song)
            state.isTodays = true
            state.offset = 0
        }
        try await store.receive(ReaderReducer.poetsLoad)
    }

    @Test func aLateChoiceDoesNotReplaceThePoemThatTheUserAskedFor() async throws {
        let store = makeStore()
        let filter = PoemFilter(poet: "bronte")
        store.send(.todayTapped)
        try await store.receive { $0.isAwaitingTodaysPoem = true }

        store.send(.filterChosen(filter)) { state in
            state.filter = filter
            state.isAwaitingTodaysPoem = false
        }

        try await store.receive { state in
            state.poem = .loaded(cafe)
            state.offset = 0
        }
        try await store.commit()
    }

    @Test func startsEachNewPoemAtItsTop() {
        let store = makeStore()

        store.send(.scrolled(Move(by: 5))) { $0.offset = 5 }
        store.send(.poemLoaded(.success(song), isTodays: false)) { state in
            state.poem = .loaded(song)
            state.offset = 0
        }

        store.send(.scrolled(Move(by: 2))) { $0.offset = 2 }
        store.send(.poemLoaded(.success(song), isTodays: false))

        store.send(.poemLoaded(.failure(.emptyLibrary), isTodays: true)) { $0.poem = .loaded(nil) }
    }

    @Test func aToggleDoesWhatTheScreenOfferedAfterAChangeElsewhere() async throws {
        let store = makeStore(ReaderReducer.State(poem: .loaded(song)))
        try await library.store.setFavorite([song.listing], to: true).get()

        store.send(.favoriteTapped)
        try await store.commit()

        try await store.receive { $0.poem = .loaded(song.asFavorite) }
        try await store.receive(ReaderReducer.poetsLoad)
        #expect(store.notices == ["“Song” is now a favourite."])
    }

    @Test func removingAPickedPoemGoesBack() async throws {
        let store = makeStore(ReaderReducer.State(picked: song.listing, poem: .loaded(song)))

        store.send(.removeTapped)
        try await store.commit()

        try await store.receive()
        try await store.receive(ReaderReducer.poetsLoad)
        #expect(store.notices == ["Removed “Song” by John Clare."])
        #expect(store.wentBack)
    }

    @Test func aFailedChoiceIsShown() async throws {
        let store = makeStore()
        store.send(.todayTapped)
        try await store.receive { $0.isAwaitingTodaysPoem = true }

        library.table.fail(with: fullDisk)

        try await store.commit { state in
            state.isAwaitingTodaysPoem = false
            state.poem = .failed(fullDisk.message)
        }
    }

    @Test func aFailureToListThePoetsIsTold() {
        let store = makeStore(ReaderReducer.State(poem: .loaded(song)))

        store.send(.poetsLoaded(.failure(fullDisk)))

        #expect(store.notices == [fullDisk.message])
    }

    @Test func readsOnThroughTheBookAndSaysWhereItEnds() async throws {
        try await library.add([song.inBook(at: 1), cafe.inBook(at: 2)])
        let store = makeStore(ReaderReducer.State(poem: .loaded(song.inBook(at: 1))))

        store.send(.neighborTapped(.next))
        try await store.receive()
        try await store.receive { state in
            state.poem = .loaded(cafe.inBook(at: 2))
            state.offset = 0
        }

        store.send(.neighborTapped(.next))
        try await store.receive()
        #expect(store.notices == ["This is the last poem."])
    }

    @Test func aLongPoemOpensWhereItWasLeft() async throws {
        let epic = try Poem(title: "Epic", author: "Homer", lines: (1...50).map(String.init))
        let first = makeStore(ReaderReducer.State(poem: .loaded(epic)))
        first.send(.scrolled(Move(by: 30))) { $0.offset = 30 }
        try await first.commit()

        let second = makeStore()
        second.send(.poemLoaded(.success(epic), isTodays: false)) { state in
            state.poem = .loaded(epic)
            state.offset = 0
        }

        try await second.receive(ReaderReducer.bookmarkLoad) { $0.offset = 30 }
    }

    @Test func leadsToTheOtherScreens() {
        let store = makeStore(ReaderReducer.State(poem: .loaded(song)))

        store.send(.pageTapped(.favorites))
        store.send(.pageTapped(.sync))
        store.send(.exportTapped)

        #expect(
            store.routes == [
                .page(.favorites), .page(.sync), .export(ExportSelection(ids: [song.id.text])),
            ]
        )
    }

    private func makeStore(_ state: ReaderReducer.State = ReaderReducer.State()) -> TestStore<
        ReaderReducer
    > {
        let reducer = ReaderReducer(
            verses: library.reader,
            findTodaysPoem: FindTodaysPoemUseCase(history: library.history, time: library.clock),
            chooseTodaysPoem: library.chooseTodaysPoem,
            findPoem: library.findPoem,
            findNeighbor: library.findNeighbor,
            bookmark: BookmarkUseCase(positions: library.positions),
            listPoets: library.listPoets,
            setFavorite: library.setFavorite,
            removePoems: library.removePoems
        )
        return TestStore(reducer, state: state)
    }
}
