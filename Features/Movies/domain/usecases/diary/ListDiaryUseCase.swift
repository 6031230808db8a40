/// Returns the dated viewings that pass a filter, newest first.
struct ListDiaryUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ filter: DiaryFilter = DiaryFilter()) async -> Result<[DiaryEntry], MoviesError> {
        await diary.all().map { histories in
            histories.datedEntries.filter { filter.passes($0.viewing) }
        }
    }
}
