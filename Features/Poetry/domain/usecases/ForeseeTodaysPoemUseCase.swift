import CoreDomain

/// Tells which poem is today's, or will be once it is chosen, for a screen that must not write.
struct ForeseeTodaysPoemUseCase: Sendable {
    let history: any DailyPoemHistory
    let seeder: LibrarySeeder
    let time: any TimeSource

    /// Returns `nil` if the library is empty.
    func execute() async -> Result<Poem?, PoetryError> {
        await .catching {
            let today = time.today
            if let poem = try await history.poem(on: today).get() {
                return poem
            }

            try await seeder.seedIfNew()
            guard let oldestTurn = try await history.lastTurns().get().min() else { return nil }
            return try await history.candidate(for: today, with: oldestTurn).get()
        }
    }
}
