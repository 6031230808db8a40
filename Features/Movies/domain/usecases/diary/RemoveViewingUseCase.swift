/// Removes a viewing. The film keeps its rating.
struct RemoveViewingUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ viewingID: Int) async -> Result<History, MoviesError> {
        await diary.write { _, histories in
            var history = try histories.history(of: histories.movieID(ofViewing: viewingID))
            try history.removeViewing(viewingID)
            try histories.save(history)
            return history
        }
    }
}
