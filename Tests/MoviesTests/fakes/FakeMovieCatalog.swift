import CoreDomain

@testable import Movies

/// Searches a few films in memory.
actor FakeMovieCatalog: MovieCatalog {
    private var movies: [Movie]
    private let files: [String: [MovieFacts]]

    /// `files` has the films that each path would give.
    init(_ movies: [Movie] = [], files: [String: [MovieFacts]] = [:]) {
        self.movies = movies
        self.files = files
    }

    func search(_ query: MovieQuery, page: Int) -> Result<Page<Movie>, MoviesError> {
        func rank(_ movie: Movie) -> Int {
            words(in: movie.title) == words(in: query.text) ? .max : movie.votes ?? 0
        }
        let found = movies.filter { matches($0, query) }
        let ranked = found.sorted { one, other in rank(one) > rank(other) }
        let rest = ranked.dropFirst((page - 1) * SearchPage.size)
        let items = Array(rest.prefix(SearchPage.size))
        return .success(Page(items: items, number: page, hasMore: rest.count > items.count))
    }

    func count() -> Result<Int, MoviesError> { .success(movies.count) }

    func importFile(
        _ path: String,
        ratings: String?,
        progress: @escaping CatalogProgress.Handler
    ) -> Result<ImportSummary, MoviesError> {
        guard let films = files[path] else { return .failure(.notACatalog(file: path)) }
        let new = films.filter { !movies.map(\.facts).contains($0) }
        for facts in new {
            movies.append(Movie(id: movies.count + 1, facts: facts))
        }
        return .success(ImportSummary(imported: new.count, duplicates: films.count - new.count))
    }

    private func matches(_ movie: Movie, _ query: MovieQuery) -> Bool {
        guard query.year == nil || query.year == movie.year else { return false }
        return words(in: query.text).allSatisfy { start in
            words(in: movie.title).contains { $0.hasPrefix(start) }
        }
    }

    private func words(in text: String) -> [Substring] {
        text.lowercased().split(separator: " ")
    }
}
