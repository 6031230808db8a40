import CoreDomain

/// Sets a film's rating, or takes it away for `nil`.
struct RateMovieUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    /// Saves the rating whatever is stored.
    func execute(_ movieID: Int, _ rating: Rating?) async -> Result<History, MoviesError> {
        await diary.update(movieID) { $0.rate(rating, on: time.today) }
    }

    /// Saves the rating only if the film still has the one that the user saw.
    func execute(
        _ rating: Rating?,
        seen: History
    ) async -> Result<EditOutcome<History, History>, MoviesError> {
        await diary.write { _, histories in
            var history = try histories.history(of: seen.movie.id)
            guard history.rating == seen.rating else { return .changedElsewhere(history) }

            history.rate(rating, on: time.today)
            try histories.save(history)
            return .saved(history)
        }
    }
}
