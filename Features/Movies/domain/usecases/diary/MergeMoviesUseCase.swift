/// Lets the user say what an import would not guess: that two entries are one film.
struct MergeMoviesUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ movieID: Int, into keptID: Int) async -> Result<History, MoviesError> {
        await diary.write(as: { history in .merged(into: history.movie) }) { stores in
            let leaving = try stores.histories.history(of: movieID).movie
            let kept = try stores.histories.history(of: keptID).movie
            guard leaving.id != kept.id, !leaving.ids.contradict(kept.ids) else {
                throw MoviesError.cannotMerge(leaving, kept)
            }
            // A mistyped id must not get through, because a wrong merge is easily overlooked.
            guard leaving.facts.sharesTitle(with: kept.facts) || leaving.facts.mayBe(kept.facts)
            else { throw MoviesError.unrelated(leaving, kept) }

            let merger = MovieMerger(movies: stores.movies, histories: stores.histories)
            try merger.merge(leaving.id, into: kept.id)
            return try stores.histories.history(of: kept.id)
        }
    }
}
