import CoreDomain

/// Adds a viewing, today's unless the draft says otherwise, and takes the film off the watchlist.
struct LogViewingUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(_ movie: Int, _ draft: ViewingDraft) async -> Result<DiaryEntry, MoviesError> {
        let today = time.today
        return await diary.update(movie) { history throws(MoviesError) in
            var viewing = Viewing(day: today)
            try draft.apply(to: &viewing, today: today)
            viewing.isRewatch =
                draft.isRewatch ?? history.viewings.contains { !viewing.day.isBefore($0.day) }
            history.takeRating(of: viewing, today: today)
            history.viewings.append(viewing)
            history.leaveWatchlist(on: today)
        }
        .map {
            DiaryEntry(
                history: $0,
                viewing: $0.viewings.max { $0.id ?? 0 < $1.id ?? 0 } ?? Viewing()
            )
        }
    }
}
