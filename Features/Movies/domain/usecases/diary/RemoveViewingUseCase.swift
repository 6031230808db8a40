import CoreDomain

/// The film keeps its rating.
struct RemoveViewingUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ id: Int) async -> Result<History, MoviesError> {
        await .catching {
            try await diary.update(diary.movie(ofViewing: id).get()) {
                history throws(MoviesError) in
                try history.removeViewing(id)
            }.get()
        }
    }
}
