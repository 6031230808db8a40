import CoreDomain

struct EditViewingUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(_ id: Int, _ draft: ViewingDraft) async -> Result<DiaryEntry, MoviesError> {
        await .catching {
            let movie = try await diary.movie(ofViewing: id).get()
            let history = try await diary.update(movie) { history throws(MoviesError) in
                let index = try history.index(ofViewing: id)
                let oldRating = history.viewings[index].rating
                try draft.apply(to: &history.viewings[index], today: time.today)
                let viewing = history.viewings[index]
                if viewing.rating != oldRating {
                    history.takeRating(of: viewing, today: time.today)
                }
            }.get()
            return DiaryEntry(
                history: history,
                viewing: history.viewings[try history.index(ofViewing: id)]
            )
        }
    }
}
