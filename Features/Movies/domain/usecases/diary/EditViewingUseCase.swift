import CoreDomain

/// Changes the parts of a viewing that a draft names.
struct EditViewingUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    /// Saves the draft whatever is stored.
    func execute(_ viewingID: Int, _ draft: ViewingDraft) async -> Result<DiaryEntry, MoviesError> {
        await diary.write { _, histories in
            let history = try histories.history(of: histories.movieID(ofViewing: viewingID))
            return try save(draft, to: viewingID, of: history, in: histories)
        }
    }

    /// Saves the draft only if the viewing is still as the user saw it.
    func execute(
        _ viewingID: Int,
        _ draft: ViewingDraft,
        seen: Viewing
    ) async -> Result<EditOutcome<Viewing, DiaryEntry>, MoviesError> {
        await diary.write { _, histories in
            let history = try histories.history(of: histories.movieID(ofViewing: viewingID))
            let stored = try history.entry(ofViewing: viewingID).viewing
            guard stored == seen else { return .changedElsewhere(stored) }
            return .saved(try save(draft, to: viewingID, of: history, in: histories))
        }
    }

    private func save(
        _ draft: ViewingDraft,
        to viewingID: Int,
        of history: History,
        in histories: any HistoryStore
    ) throws -> DiaryEntry {
        var edited = history
        try edited.editViewing(viewingID, with: draft, today: time.today)
        try histories.save(edited)
        return try histories.history(of: history.movie.id).entry(ofViewing: viewingID)
    }
}
