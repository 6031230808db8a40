import CoreDomain

@testable import Movies

actor FakeMovieCatalog: MovieCatalog {
    private var movies: [Movie]
    private let files: [String: [MovieFacts]]

    /// `files` has the films that each path would give.
    init(_ movies: [Movie] = [], files: [String: [MovieFacts]] = [:]) {
        (self.movies, self.files) = (movies, files)
    }

    func search(_ query: MovieQuery, page: Int) -> Result<Page<Movie>, MoviesError> {
        func words(_ text: String) -> [Substring] { text.lowercased().split(separator: " ") }
        let sought = words(query.text)
        let found = movies.filter { movie in
            (query.year == nil || query.year == movie.year)
                && sought.allSatisfy { start in words(movie.title).contains { $0.hasPrefix(start) }
                }
        }
        func rank(_ movie: Movie) -> Int { words(movie.title) == sought ? .max : movie.votes ?? 0 }
        let rest = found.sorted { rank($0) > rank($1) }.dropFirst((page - 1) * SearchPage.size)
        return .success(
            Page(
                items: Array(rest.prefix(SearchPage.size)),
                number: page,
                hasMore: rest.count > SearchPage.size
            )
        )
    }

    func count() -> Result<Int, MoviesError> { .success(movies.count) }

    func importFile(
        _ path: String,
        ratings: String?,
        progress: @escaping WorkProgress.Handler
    ) -> Result<ImportSummary, MoviesError> {
        guard let films = files[path] else { return .failure(.notACatalog(file: path)) }
        let new = films.filter { !movies.map(\.facts).contains($0) }
        movies += zip((movies.count + 1)..., new).map { Movie(id: $0, facts: $1) }
        return .success(ImportSummary(imported: new.count, duplicates: films.count - new.count))
    }
}
