import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct BrowseReducerTests {
    func store(over movies: MoviesContainer, filter: MovieFilter = MovieFilter()) -> TestStore<
        BrowseReducer
    > {
        TestStore(movies.browseReducer, state: BrowseReducer.State(filter: filter))
    }

    func loaded(_ movies: Movie...) -> ListState<History> {
        var films = ListState<History>(pageSize: BrowseReducer.pageSize)
        films.receive(Result<_, MoviesError>.success(movies.map { History(movie: $0) }))
        return films
    }

    @Test func pickingHonoursTheLength() async throws {
        let store = store(over: .fake(films: [.zorb, .quill]))

        store.send(.lengthTapped) { state in
            state.filter.mostMinutes = 90
            _ = state.films.reloadPages()
        }
        try await store.receive { $0.films = loaded(.quill) }
        store.send(.pickTapped)

        #expect(store.routes == [.screen(.details(.quill))])
    }

    @Test func pickingFromAnEmptyWatchlistSaysSo() async throws {
        let store = store(over: .fake(), filter: MovieFilter(scope: .watchlist))

        store.send(.pickTapped)
        try await store.receive(BrowseReducer.pickLoad)

        #expect(store.notices == [MoviesError.emptyWatchlist.message])
    }

    @Test func aPosterIsDroppedWhenTheSelectionMovesOn() async throws {
        let address = FakePosterRepository.address
        let pictured = Movie(id: 1, facts: MovieFacts(title: "Zorb", poster: address))
        let movies = MoviesContainer.fake(films: [pictured, .quill])
        try await movies.logIn.execute(World.apiKey).get()
        let store = store(over: movies)
        store.refresh { _ = $0.films.reloadPages() }
        try await store.receive { state in
            state.films = loaded(pictured, .quill)
            state.poster.source = .address(address)
        }
        try await store.receive(PosterLoader.load) { $0.poster.image = SamplePoster.bitmap }

        store.send(.list(.markToggled)) { state in
            state.films.apply(.markToggled)
            state.poster = PosterState()
        }

        #expect(!store.isLoading(PosterLoader.load))
    }
}
