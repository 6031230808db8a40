import CoreDomain
import CorePresentation

extension Report {
    /// Does the work, for the command and the screen alike.
    init(filling fillMovies: FillMoviesUseCase, progress: WorkProgress.Handler) async throws {
        let result = await fillMovies.execute { done, total in
            progress(
                WorkProgress(
                    "Film \((done + 1).grouped) of \(total.grouped)",
                    done: done,
                    of: total
                )
            )
        }
        self.init(try result.get())
    }

    private init(_ summary: FillSummary) {
        let paragraphs = [
            "Filled in \(summary.filled.counting("film")); \(summary.alreadyFilled.grouped) already were.",
            Self.list("Could not tell which of TMDB's films these are:", summary.ambiguous),
            Self.list("Not on TMDB under this title and year:", summary.notFound),
            Self.list("TMDB gave no answer about:", summary.failed),
            summary.ambiguous.isEmpty && summary.notFound.isEmpty
                ? "" : "To settle one, find it with `search` and `merge` the two.",
            Movie.tmdbNotice,
        ]
        let rest = "Fill in again for the remaining \(summary.remaining.counting("film"))."
        let warnings = [summary.problem?.message, summary.remaining > 0 ? rest : nil]

        self.init(
            paragraphs.joinedAsParagraphs,
            json: [
                "filled": summary.filled,
                "already_filled": summary.alreadyFilled,
                "remaining": summary.remaining,
                "ambiguous": summary.ambiguous,
                "not_found": summary.notFound,
                "failed": summary.failed,
                "attribution": Movie.tmdbNotice,
            ],
            warnings: warnings.compactMap(\.self)
        )
    }

    private static func list(_ heading: String, _ movies: [Movie]) -> String {
        guard !movies.isEmpty else { return "" }
        let lines = movies.map { movie in "\(movie.name), id \(movie.id)" }
        return ([heading] + lines).joined(separator: "\n  ")
    }
}
