/// Counts what the user has seen, in one year or in all.
struct GetStatisticsUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(year: Int? = nil) async -> Result<Statistics, MoviesError> {
        await diary.all().map { Statistics($0, year: year) }
    }
}
