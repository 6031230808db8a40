import CoreDomain

/// Lets the user say what an import would not guess: that two entries are one film.
struct MergeMoviesUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ id: Int, into otherID: Int) async -> Result<History, MoviesError> {
        await .catching {
            let movie = try await diary.history(of: id).get().movie
            let other = try await diary.history(of: otherID).get().movie
            guard movie.id != other.id, !movie.ids.contradict(other.ids) else {
                throw MoviesError.cannotMerge(movie, other)
            }
            // A merge is for good, so a mistyped id must not get through.
            let titles = [movie.title, movie.otherTitle].compactMap { $0?.lowercased() }
            let sharesTitle = [other.title, other.otherTitle].compactMap { $0?.lowercased() }
                .contains(
                    where: titles.contains
                )
            guard sharesTitle || movie.facts.mayBe(other.facts) else {
                throw MoviesError.unrelated(movie, other)
            }
            return try await diary.merge(movie.id, into: other.id).get()
        }
    }
}
