/// Counts what the user has seen.
struct GetStatisticsUseCase: Sendable {
    let diary: any DiaryRepository

    func execute() async -> Result<Statistics, MoviesError> {
        await diary.all().map(Statistics.init)
    }
}
