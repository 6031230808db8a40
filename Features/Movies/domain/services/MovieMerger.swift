/// Joins what two sources, or two stored entries, say about one film.
///
///     let merger = MovieMerger(movies: movies, histories: histories)
///     try merger.merge(302, into: 42)    // Both ids now name film 42.
struct MovieMerger {
    let movies: any MovieStore
    let histories: any HistoryStore

    /// Adds newly arrived facts to a stored film, and lists it in the catalogue if asked to.
    func add(_ arriving: MovieFacts, to movie: Movie, listing shouldList: Bool) throws {
        if shouldList {
            try movies.markAsListed(movie.id)
        }
        let facts = movie.facts.updated(with: arriving)
        if facts != movie.facts {
            try movies.update(movie.id, to: facts)
        }
    }

    /// Makes two films one, with the entries of both. Where both know a fact, the kept film wins.
    func merge(_ leavingID: Int, into keptID: Int) throws {
        let leaving = try movies.movie(leavingID)
        let kept = try movies.movie(keptID)
        guard leaving.id != kept.id else { return }

        try moveHistory(from: leaving, to: kept)
        let factsOfBoth = leaving.facts.updated(with: kept.facts)
        try add(factsOfBoth, to: kept, listing: movies.isListed(leaving.id))
        try movies.replace(leaving.id, with: kept.id)
    }

    private func moveHistory(from leaving: Movie, to kept: Movie) throws {
        var history = try histories.history(of: kept.id)
        history.merge(try histories.history(of: leaving.id))

        // The old history is emptied first, because its viewings take their ids with them.
        try histories.save(History(movie: leaving))
        try histories.save(history)
    }
}
