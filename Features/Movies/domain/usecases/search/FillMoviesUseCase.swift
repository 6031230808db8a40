import CoreDomain

/// Gives the user's own films TMDB's people, runtimes, genres and posters.
///
/// Each film is saved as soon as it is found, so a second run goes on where the first one stopped.
struct FillMoviesUseCase: Sendable {
    typealias Progress = @Sendable (_ done: Int, _ total: Int) -> Void

    /// One bad answer may be about its film alone. This many in a row mean that TMDB is down.
    private static let mostFailuresInARow = 3

    let diary: any DiaryRepository
    let online: any OnlineFactsRepository
    let keys: any KeyStore
    let titles: TitleComparison
    let time: any TimeSource

    /// Fails only if it had to stop before any film was filled.
    func execute(progress: Progress = { _, _ in }) async -> Result<FillSummary, MoviesError> {
        await .catching {
            guard let key = try await keys.key().get() else { throw MoviesError.notLoggedIn }
            let films = try await diary.read { try $0.ownFilms().map(\.movie) }.get()
            let detailedIDs = try await online.detailedMovieIDs().get()
            let lacking = films.filter { !detailedIDs.contains($0.id) }

            var summary = FillSummary(alreadyFilled: films.count - lacking.count)
            let twinIDs = Self.idsOfTwins(among: films)
            summary.ambiguous = lacking.filter { twinIDs.contains($0.id) }

            let matcher = TMDBMatcher(online: online, key: key, titles: titles, time: time)
            let queue = lacking.filter { !twinIDs.contains($0.id) }
            await fill(queue, using: matcher, summary: &summary, progress: progress)

            if summary.remaining > 0, summary.filled == 0, let problem = summary.problem {
                throw problem
            }
            return summary
        }
    }

    /// Two of the user's films that have only a name and a year, both the same, would be matched
    /// with the same film of TMDB's.
    private static func idsOfTwins(among films: [Movie]) -> Set<Int> {
        let namesakes = Dictionary(grouping: films, by: \.titleAndYear).values
        let twins = namesakes.filter { $0.count > 1 }.joined()
        let bareTwins = twins.filter { twin in twin.directors.isEmpty && !twin.ids.areKnownToTMDB }
        return Set(bareTwins.map(\.id))
    }

    private func fill(
        _ films: [Movie],
        using matcher: TMDBMatcher,
        summary: inout FillSummary,
        progress: Progress
    ) async {
        var failuresInARow = 0
        for (index, film) in films.enumerated() {
            progress(index, films.count)
            do {
                try await fill(film, using: matcher, summary: &summary)
                failuresInARow = 0
            } catch {
                let problem = MoviesError(error)
                summary.problem = problem
                failuresInARow += 1
                guard case .fault = problem, failuresInARow < Self.mostFailuresInARow,
                    !Task.isCancelled
                else {
                    summary.remaining = films.count - index
                    return
                }
                summary.failed.append(film)
            }
        }
    }

    private func fill(_ film: Movie, using matcher: TMDBMatcher, summary: inout FillSummary)
        async throws
    {
        switch try await matcher.match(film.facts) {
        case .found(let details) where !film.ids.contradict(details.ids):
            try await online.save(details, of: film.id).get()
            summary.filled += 1
        case .found, .ambiguous:
            summary.ambiguous.append(film)
        case .notFound:
            summary.notFound.append(film)
        }
    }
}
