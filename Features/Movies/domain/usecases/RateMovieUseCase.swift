import CoreDomain

struct RateMovieUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    /// `none` takes the rating away.
    func execute(_ movie: Int, rating: String) async -> Result<History, MoviesError> {
        await diary.update(movie) { history throws(MoviesError) in history.rate(try Rating.read(rating), on: time.today)
        }
    }
}
