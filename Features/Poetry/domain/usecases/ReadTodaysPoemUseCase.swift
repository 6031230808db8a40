import CoreDomain

/// The same poem all day, and none again until every other has had its day.
struct ReadTodaysPoemUseCase: Sendable {
    let library: any PoemLibrary
    let time: any TimeSource

    func execute() async -> Result<Poem, PoetryError> {
        await library.poem(of: time.today).flatMap {
            $0.map(Result.success) ?? .failure(.emptyLibrary)
        }
    }
}
