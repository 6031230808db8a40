/// The history of every film that has one, by the film's id.
struct ListHistoriesUseCase: Sendable {
    let diary: any DiaryRepository

    func execute() async -> Result<[Int: History], MoviesError> {
        await diary.all().map { Dictionary($0.map { ($0.movie.id, $0) }) { first, _ in first } }
    }
}
