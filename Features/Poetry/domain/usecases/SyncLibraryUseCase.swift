import CoreDomain

/// Copies a remote source into the library poet by poet, so that an interruption loses little.
struct SyncLibraryUseCase: Sendable {
    /// After this many days an unfinished sync starts over, because the source will have changed.
    static let daysToResume = 7

    let remote: any ObtainPoems
    let store: any PoemStore
    let knownPoems: any KnownPoems
    let journal: any SyncJournal
    let seeder: LibrarySeeder
    let time: any TimeSource

    func execute(
        progress: @escaping ImportProgress.Handler
    ) async -> Result<ImportResult, PoetryError> {
        await .catching {
            progress(.listingPoets)
            let poets = try await remote.poets().get()
            let earliestDay = time.today.adding(days: -Self.daysToResume)
            let finishedPoets = try await journal.poetsFetched(since: earliestDay).get()
            try await seeder.seedIfNew()

            var result = ImportResult()
            if !finishedPoets.isEmpty {
                result.resumedAfter = ProgressCount(
                    done: poets.count(where: finishedPoets.contains),
                    total: poets.count
                )
            }

            for (index, poet) in poets.enumerated() where !finishedPoets.contains(poet) {
                let poetsDone = ProgressCount(done: index, total: poets.count)
                do {
                    try await copy(poet, recordingIn: &result) { titlesDone in
                        progress(.fetching(poet: poet, poets: poetsDone, titles: titlesDone))
                    }
                } catch PoetryError.fault(let fault) {
                    // The next sync passes over the finished poets, so they are told now or never.
                    throw PoetryError.syncStopped(after: result, poets: poetsDone, fault)
                }
            }

            if !result.skipped.contains(where: \.isWorthRetrying) {
                try await journal.clear().get()
            }
            return result
        }
    }

    private func copy(
        _ poet: String,
        recordingIn result: inout ImportResult,
        onTitle: @Sendable (ProgressCount?) -> Void
    ) async throws {
        onTitle(nil)
        var batch = try await remote.poems(by: poet, onTitle: onTitle).get()

        let removedIDs = try await knownPoems.removed().get()
        let removedCount = batch.poems.count { removedIDs.contains($0.id) }
        batch.poems.removeAll { removedIDs.contains($0.id) }

        let newCount = try await store.add(batch.poems, isUndoable: false) { _ in }.get()
        result.record(batch, newCount: newCount)
        result.stayedRemoved += removedCount
        if !batch.skipped.contains(where: \.isWorthRetrying) {
            try await journal.markFetched(poet, on: time.today).get()
        }
    }
}
