import CoreDomain

/// Copies a remote source into the library poet by poet, so that an interruption loses little.
struct SyncLibraryUseCase: Sendable {
    /// After this many days an unfinished sync starts over, because the source will have changed.
    static let daysToResume = 7

    let remote: any ObtainPoems
    let store: any PoemStore
    let journal: any SyncJournal
    let seeder: LibrarySeeder
    let time: any TimeSource

    func execute(
        progress: @escaping ImportProgress.Handler
    ) async -> Result<ImportResult, PoetryError> {
        var result = ImportResult()
        do {
            try await copyUnfinishedPoets(recordingIn: &result, progress: progress)
            return .success(result)
        } catch {
            // The next sync passes over the finished poets, so their result is told now or never.
            let hasSkippedForGood = result.skipped.contains { !$0.isWorthRetrying }
            if case .fault(let fault) = error, result.imported > 0 || hasSkippedForGood {
                return .failure(.syncStopped(after: result, fault))
            }
            return .failure(error)
        }
    }

    private func copyUnfinishedPoets(
        recordingIn result: inout ImportResult,
        progress: @escaping ImportProgress.Handler
    ) async throws(PoetryError) {
        progress(.listingPoets)
        let poets = try await remote.poets().get()
        let earliestDay = time.today.adding(days: -Self.daysToResume)
        let finishedPoets = try await journal.poetsFetched(since: earliestDay).get()
        try await seeder.seedIfNew()

        for (index, poet) in poets.enumerated() where !finishedPoets.contains(poet) {
            let poetsDone = ProgressCount(done: index, total: poets.count)
            progress(.fetching(poet: poet, poets: poetsDone, titles: nil))
            let batch = try await remote.poems(by: poet) { titlesDone in
                progress(.fetching(poet: poet, poets: poetsDone, titles: titlesDone))
            }.get()

            let newCount = try await store.add(batch.poems) { _ in }.get()
            result.record(batch, newCount: newCount)
            if !batch.skipped.contains(where: \.isWorthRetrying) {
                try await journal.markFetched(poet, on: time.today).get()
            }
        }

        if !result.skipped.contains(where: \.isWorthRetrying) {
            try await journal.clear().get()
        }
    }
}
