/// The dated viewings, newest first.
struct ListDiaryUseCase: Sendable {
    let diary: any DiaryRepository

    func execute() async -> Result<[DiaryEntry], MoviesError> {
        await diary.all().map { histories in
            histories.flatMap { history in
                history.viewings.map { DiaryEntry(history: history, viewing: $0) }
            }
            .filter { $0.viewing.day != nil }
            .sorted { one, other in
                let (one, other) = (one.viewing, other.viewing)
                return one.day == other.day
                    ? one.id ?? 0 > other.id ?? 0 : other.day.isBefore(one.day)
            }
        }
    }
}
