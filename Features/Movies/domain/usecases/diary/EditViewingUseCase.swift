import CoreDomain

/// Changes the parts of a viewing that a draft names.
struct EditViewingUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    /// Saves the draft whatever is stored.
    func execute(_ viewingID: Int, _ draft: ViewingDraft) async -> Result<DiaryEntry, MoviesError> {
        await diary.write(as: { entry in .editedViewing(entry.movie) }) { stores in
            try save(draft, to: viewingID, in: stores)
        }
    }

    /// Saves the draft only if the viewing of this film is still as the user saw it.
    func execute(
        _ viewingID: Int,
        of movie: Movie,
        _ draft: ViewingDraft,
        seen: Viewing
    ) async -> Result<EditOutcome<Viewing, DiaryEntry>, MoviesError> {
        await diary.write(as: { _ in .editedViewing(movie) }) { stores in
            let movieID = try stores.histories.movieID(ofViewing: viewingID)
            let stored = try stores.histories.history(of: movieID).entry(ofViewing: viewingID)
            guard stored.viewing == seen else { return .changedElsewhere(stored.viewing) }
            return .saved(try save(draft, to: viewingID, in: stores))
        }
    }

    private func save(
        _ draft: ViewingDraft,
        to viewingID: Int,
        in stores: DiaryStores
    ) throws -> DiaryEntry {
        let movieID = try stores.histories.movieID(ofViewing: viewingID)
        let history = try stores.updateHistory(of: movieID) { history in
            try history.editViewing(viewingID, with: draft, today: time.today)
        }
        return try history.entry(ofViewing: viewingID)
    }
}
