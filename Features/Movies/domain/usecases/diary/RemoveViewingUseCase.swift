/// Removes viewings. Their films keep their ratings.
struct RemoveViewingUseCase: Sendable {
    let diary: any DiaryRepository

    /// Returns the film of each viewing.
    func execute(_ viewingIDs: [Int]) async -> Result<[Movie], MoviesError> {
        await diary.write(as: MoviesAction.removedViewings) { stores in
            try viewingIDs.map { viewingID in
                let movieID = try stores.histories.movieID(ofViewing: viewingID)
                return try stores.updateHistory(of: movieID) { try $0.removeViewing(viewingID) }
                    .movie
            }
        }
    }
}
