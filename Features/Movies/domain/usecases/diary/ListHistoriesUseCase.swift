/// Returns the history of every film that has one, by the film's id.
struct ListHistoriesUseCase: Sendable {
    let diary: any DiaryRepository

    func execute() async -> Result<[Int: History], MoviesError> {
        await diary.all().map(\.byMovieID)
    }
}
