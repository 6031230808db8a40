import CoreDomain

/// Gives the same poem all day, and no poem again until every other has had its day.
struct ChooseTodaysPoemUseCase: Sendable {
    let history: any DailyPoemHistory
    let seeder: LibrarySeeder
    let time: any TimeSource

    func execute() async -> Result<Poem, PoetryError> {
        await .catching {
            // Reading first means that only the day's first call has to wait for the disk.
            let today = time.today
            if let poem = try await history.poem(on: today).get() {
                return poem
            }

            // This goes round again only if another process has just removed the poem that was due.
            try await seeder.seedIfNew()
            while let oldestTurn = try await history.lastTurns().get().min() {
                if let poem = try await history.assign(today, toAnyPoemWith: oldestTurn).get() {
                    return poem
                }
            }
            throw PoetryError.emptyLibrary
        }
    }
}
