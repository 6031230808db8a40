/// Lets the user say what an import would not guess: that two entries are one film.
struct MergeMoviesUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ movieID: Int, into keptID: Int) async -> Result<History, MoviesError> {
        await diary.write { movies, histories in
            let leaving = try histories.history(of: movieID).movie
            let kept = try histories.history(of: keptID).movie
            guard leaving.id != kept.id, !leaving.ids.contradict(kept.ids) else {
                throw MoviesError.cannotMerge(leaving, kept)
            }
            // A merge cannot be undone, so a mistyped id must not get through.
            guard leaving.facts.sharesTitle(with: kept.facts) || leaving.facts.mayBe(kept.facts)
            else { throw MoviesError.unrelated(leaving, kept) }

            try MovieMerger(movies: movies, histories: histories).merge(leaving.id, into: kept.id)
            return try histories.history(of: kept.id)
        }
    }
}
