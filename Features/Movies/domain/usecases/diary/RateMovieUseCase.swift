import CoreDomain

/// Sets the rating of films, or takes it away for `nil`.
struct RateMovieUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    /// Saves the rating whatever is stored.
    func execute(_ movieIDs: [Int], _ rating: Rating?) async -> Result<[History], MoviesError> {
        await diary.write(as: { histories in .rated(histories.map(\.movie), rating) }) { stores in
            try movieIDs.map { try rate($0, rating, in: stores) }
        }
    }

    /// Saves the rating only if the film still has the one that the user saw.
    func execute(
        _ rating: Rating?,
        seen: History
    ) async -> Result<EditOutcome<History, History>, MoviesError> {
        await diary.write(as: { _ in .rated([seen.movie], rating) }) { stores in
            let stored = try stores.histories.history(of: seen.movie.id)
            guard stored.rating == seen.rating else { return .changedElsewhere(stored) }
            return .saved(try rate(seen.movie.id, rating, in: stores))
        }
    }

    private func rate(_ movieID: Int, _ rating: Rating?, in stores: DiaryStores) throws -> History {
        try stores.updateHistory(of: movieID) { $0.rate(rating, on: time.today) }
    }
}
