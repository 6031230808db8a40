import CoreDomain

struct RateMovieUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    /// `nil` takes the rating away.
    func execute(_ movie: Int, _ rating: Rating?) async -> Result<History, MoviesError> {
        await diary.update(movie) { $0.rate(rating, on: time.today) }
    }
}
