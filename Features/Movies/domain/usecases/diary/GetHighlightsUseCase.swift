import CoreDomain

/// Tells what to watch next, and what was watched last.
struct GetHighlightsUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute() async -> Result<Highlights, MoviesError> {
        await diary.all().map { Highlights($0, today: time.today) }
    }
}
