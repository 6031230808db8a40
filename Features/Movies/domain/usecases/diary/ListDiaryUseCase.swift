/// Returns the dated viewings, newest first.
struct ListDiaryUseCase: Sendable {
    let diary: any DiaryRepository

    func execute() async -> Result<[DiaryEntry], MoviesError> {
        await diary.all().map { histories in
            histories.flatMap(datedEntries).sorted(by: isNewer)
        }
    }

    private func datedEntries(of history: History) -> [DiaryEntry] {
        let dated = history.viewings.filter { $0.day != nil }
        return dated.map { DiaryEntry(history: history, viewing: $0) }
    }

    /// Of two viewings on one day, the one that was logged later is the newer.
    private func isNewer(_ one: DiaryEntry, than other: DiaryEntry) -> Bool {
        if one.viewing.day == other.viewing.day {
            return (one.viewing.id ?? 0) > (other.viewing.id ?? 0)
        }
        return other.viewing.day.isBefore(one.viewing.day)
    }
}
