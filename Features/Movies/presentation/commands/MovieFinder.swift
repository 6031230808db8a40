import CoreDomain
import CorePresentation

/// Turns what the user typed for a film into that film, or throws the choices as a question.
///
///     let movie = try await findMovie("alien (1979)")
struct MovieFinder: Sendable {
    let identifyMovie: IdentifyMovieUseCase
    let listHistories: ListHistoriesUseCase

    /// An argument that takes an id or a title, and that a shell completes with the user's films.
    var argument: Argument<String> {
        Argument("ID", Self.help, format)
    }

    /// The same, for one film or more.
    var arguments: Argument<[String]> {
        Argument(each: "ID", Self.help, format)
    }

    var format: Format<String> {
        .text.completing {
            try await listHistories.execute().get().values.map(\.movie.name).sorted()
        }
    }

    private static let help = "A film's id, as `search` shows it, or its title in quotes."

    func callAsFunction(_ text: String) async throws -> Movie {
        switch try await identifyMovie.execute(text).get() {
        case .found(let movie):
            return movie
        case .ambiguous(let page):
            throw CommandQuestion("Several films are called '\(text)'. Give an id:", films: page)
        case .unknown(let page) where page.items.isEmpty:
            throw CommandQuestion(
                "No film is called '\(text)'. Check the title, or `add` the film."
            )
        case .unknown(let page):
            throw CommandQuestion("No film is called just '\(text)'. Give an id:", films: page)
        }
    }

    /// Returns each film once, however often it is named.
    func callAsFunction(_ texts: [String]) async throws -> [Movie] {
        var movies: [Movie] = []
        for text in texts {
            let movie = try await self(text)
            if !movies.contains(movie) {
                movies.append(movie)
            }
        }
        return movies
    }
}
