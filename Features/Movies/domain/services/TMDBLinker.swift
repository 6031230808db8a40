/// Decides which stored films TMDB's answers are about.
///
/// Only titles, years and ids reach the stored films. The rest is TMDB's, and the cache holds it
/// apart so that it can be deleted.
struct TMDBLinker {
    let movies: any MovieStore
    let histories: any HistoryStore

    /// Finds or stores each film, and returns the facts with the id that they belong to.
    func link(_ results: [MovieFacts]) throws -> [Movie] {
        var resolver = MovieResolver(movies: movies, histories: histories, listsFilms: false)
        let placements = try resolver.placeAll(results.map(\.identity))
        return results.compactMap { facts in
            placements[facts.identity].map { Movie(id: $0.id, facts: facts, isFromTMDB: true) }
        }
    }

    /// Checks a film's link to TMDB against its details, which name the IMDb id and the people
    /// that a search result lacks. Returns `false` if the link was wrong and has been removed.
    func confirmLink(of movie: Movie, to details: MovieFacts) throws -> Bool {
        guard !movie.ids.contradict(details.ids) else {
            var unlinked = movie.facts
            unlinked.ids.tmdb = nil
            try movies.update(movie.id, to: unlinked)
            return false
        }

        let duplicate = try onlyDuplicate(of: movie, accordingTo: details)
        let merger = MovieMerger(movies: movies, histories: histories)
        try merger.add(details.identity, to: movie, listing: false)
        if let duplicate {
            // The two now have the same ids, so `link` will merge them.
            try merger.add(details.identity, to: duplicate, listing: false)
        }
        return true
    }

    private func onlyDuplicate(of movie: Movie, accordingTo details: MovieFacts) throws -> Movie? {
        let limit = MovieResolver.mostNamesakes
        let namesakes = try movies.namesakes(of: details, in: .allFilms, limit: limit + 1)
        guard namesakes.count <= limit else { return nil }

        let duplicates = namesakes.filter { other in
            other.id != movie.id
                && details.mayBe(other.facts)
                && details.isConfirmed(as: other.facts)
        }
        return duplicates.count == 1 ? duplicates.first : nil
    }
}
