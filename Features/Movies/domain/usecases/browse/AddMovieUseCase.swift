import CoreDomain

/// Enters a film that no catalogue has.
struct AddMovieUseCase: Sendable {
    /// The film, and whether the catalogue lacked it.
    struct Outcome: Equatable, Sendable {
        let movie: Movie
        let isNew: Bool
    }

    let diary: any DiaryRepository

    /// A stored film of that title and year is the same film, unless it has another director.
    func execute(title: String, year: Int?, director: String?) async -> Result<Outcome, MoviesError>
    {
        await diary.write(as: { outcome in .addedMovie(outcome.movie) }) { stores in
            let facts = try Self.facts(title: title, year: year, director: director)
            let limit = MovieResolver.mostNamesakes
            let namesakes = try stores.movies.namesakes(of: facts, in: .allFilms, limit: limit)

            if let known = namesakes.first(where: { facts.mayBe($0.facts) }) {
                try stores.movies.markAsListed(known.id)
                return Outcome(movie: known, isNew: false)
            }
            let id = try stores.movies.insert(facts, isListed: true)
            return Outcome(movie: Movie(id: id, facts: facts), isNew: true)
        }
    }

    private static func facts(title typed: String, year: Int?, director: String?) throws
        -> MovieFacts
    {
        let title = typed.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        guard (1...MovieFacts.longestTitle).contains(title.utf8.count) else {
            throw MoviesError.invalidTitle
        }
        if let year, !MovieFacts.years.contains(year) {
            throw MoviesError.invalidYear(year)
        }
        let names = director?.split { character in character == "," || character.isNewline } ?? []
        return MovieFacts(title: title, year: year, directors: names.compactMap(\.nonBlank))
    }
}
