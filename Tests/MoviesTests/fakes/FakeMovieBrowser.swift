import CoreDomain

@testable import Movies

/// Filters and sorts a few films in memory.
struct FakeMovieBrowser: MovieBrowser {
    let films: [Movie]

    func movies(
        among selection: MovieSelection,
        passing filter: MovieFilter,
        order: MovieOrder,
        page: PageRequest
    ) -> Result<Page<Movie>, MoviesError> {
        let found = films.filter { film in isSelected(film, in: selection) && passes(film, filter) }
        let sorted =
            switch order {
            case .random: found.shuffled()
            case .title: found.sorted { one, other in one.title < other.title }
            default: found.sorted { one, other in rank(one, order) < rank(other, order) }
            }
        return .success(page.page(of: Array(sorted.dropFirst(page.skipped))))
    }

    private func isSelected(_ film: Movie, in selection: MovieSelection) -> Bool {
        switch selection {
        case .only(let ids): ids.contains(film.id)
        case .allBut(let ids): !ids.contains(film.id)
        }
    }

    private func passes(_ film: Movie, _ filter: MovieFilter) -> Bool {
        let checks = [
            filter.director.map { has($0, among: film.directors) },
            filter.actor.map { has($0, among: film.cast) },
            filter.genre.map { film.genres.contains($0) },
            filter.firstYear.map { (film.year ?? .min) >= $0 },
            filter.lastYear.map { (film.year ?? .max) <= $0 },
            filter.mostMinutes.map { (film.runtime ?? .max) <= $0 },
        ]
        return !checks.contains(false)
    }

    private func has(_ words: String, among names: [String]) -> Bool {
        names.contains { " \($0) ".lowercased().contains(" \(words) ".lowercased()) }
    }

    private func rank(_ film: Movie, _ order: MovieOrder) -> Double {
        let value: Double? =
            switch order {
            case .score: film.score.map { -$0 }
            case .newest: film.year.map { -Double($0) }
            case .oldest: film.year.map(Double.init)
            case .shortest: film.runtime.map(Double.init)
            default: film.votes.map { -Double($0) }
            }
        return value ?? .infinity
    }
}
