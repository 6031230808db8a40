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

    func search(_ plan: SearchPlan, page: Int) -> Result<Page<Movie>, MoviesError> {
        allMatches(of: plan).map { ranked in
            let rest = ranked.dropFirst((page - 1) * SearchPage.size)
            let items = Array(rest.prefix(SearchPage.size))
            return Page(items: items, number: page, hasMore: rest.count > items.count)
        }
    }

    func allMatches(of plan: SearchPlan) -> Result<[Movie], MoviesError> {
        let ofThatYear = movies.filter { plan.year == nil || plan.year == $0.year }
        let popular = ofThatYear.sorted { one, other in one.votes ?? 0 > other.votes ?? 0 }
        var ranked: [Movie] = []
        for step in plan.steps {
            ranked += popular.filter { movie in matches(movie, step) && !ranked.contains(movie) }
        }
        return .success(ranked)
    }

    func knownWords(among candidates: [String]) -> Result<[String], MoviesError> {
        let texts = movies.flatMap { movie in [movie.title] + movie.directors + movie.cast }
        let known = texts.flatMap(words)
        return .success(Set(candidates).intersection(known).sorted())
    }

    func count() -> Result<Int, MoviesError> { .success(movies.count) }

    func importFiles(
        _ request: CatalogFiles,
        progress: @escaping CatalogProgress.Handler
    ) -> Result<ImportSummary, MoviesError> {
        guard let films = files[request.films] else {
            return .failure(.notACatalog(file: request.films))
        }
        let new = films.filter { !movies.map(\.facts).contains($0) }
        for facts in new {
            movies.append(Movie(id: movies.count + 1, facts: facts))
        }
        return .success(ImportSummary(imported: new.count, duplicates: films.count - new.count))
    }

    private func matches(_ movie: Movie, _ step: SearchPlan.Step) -> Bool {
        let title = words(in: movie.title)
        switch step {
        case .exactTitle(let text):
            return title == words(in: text)
        case .titleWords(let wanted):
            return wanted.allSatisfy { word in
                title.contains { own in own.hasPrefix(word.start) || word.alternatives.contains(own)
                }
            }
        case .person(let name):
            let people = movie.directors + movie.cast
            return people.contains { " \($0)".lowercased().contains(" \(name)".lowercased()) }
        }
    }

    private func words(in text: String) -> [String] {
        text.lowercased().split(separator: " ").map(String.init)
    }
}
