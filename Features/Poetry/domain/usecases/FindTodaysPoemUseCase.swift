import CoreDomain

/// Reads today's poem, which is `nil` until `ChooseTodaysPoemUseCase` has chosen one.
struct FindTodaysPoemUseCase: Sendable {
    let history: any DailyPoemHistory
    let time: any TimeSource

    func execute() async -> Result<Poem?, PoetryError> {
        await history.poem(on: time.today)
    }
}
