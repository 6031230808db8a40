import CoreDomain

/// Adds a viewing, which is today's unless the draft says otherwise.
struct LogViewingUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(_ movieID: Int, _ draft: ViewingDraft) async -> Result<DiaryEntry, MoviesError> {
        let today = time.today
        return await .catching {
            let history = try await diary.update(movieID) { history throws(MoviesError) in
                var viewing = Viewing(day: today)
                try draft.apply(to: &viewing, today: today)
                viewing.isRewatch = draft.isRewatch ?? history.hasViewing(onOrBefore: viewing.day)
                history.log(viewing, today: today)
            }.get()

            // Ids only rise, so the new viewing has the highest.
            let newID = history.viewings.compactMap(\.id).reduce(0, max)
            return try history.entry(ofViewing: newID)
        }
    }
}
