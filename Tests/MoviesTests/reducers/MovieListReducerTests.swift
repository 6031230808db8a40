import CorePresentation
import TestSupport
import Testing

@testable import Movies

@MainActor
struct MovieListReducerTests {
    func items(_ movies: Movie...) -> ListState<MovieListReducer.Item> {
        let items = zip(1..., movies).map { position, movie in
            MovieListReducer.Item(position: position, history: History(movie: movie))
        }
        return ListState(items)
    }

    @Test func theSelectionFollowsAFilmThatIsMoved() async throws {
        let movies = MoviesContainer.fake(films: [.zorb, .quill])
        _ = try await movies.createList.execute("Noir", with: [1, 2]).get()
        let store = TestStore(movies.movieListReducer, state: MovieListReducer.State(name: "Noir"))
        store.refresh()
        try await store.receive { $0.items = items(.zorb, .quill) }

        store.send(.moveTapped(towardsTop: false))
        try await store.commit()

        try await store.receive { state in
            state.items = items(.quill, .zorb)
            state.items.select(Movie.zorb.id)
        }
    }
}
