import CoreDomain

/// Copies a remote source into the library poet by poet, so that an interruption loses one poet's work at most.
struct SyncLibraryUseCase: Sendable {
    /// After this long an unfinished sync starts over, because the source will have changed.
    static let daysToResume = 7

    let remote: any ObtainPoems
    let library: any PoemLibrary
    let journal: any SyncJournal
    let time: any TimeSource

    func execute(progress: @escaping WorkProgress.Handler) async -> Result<
        ImportOutcome, PoetryError
    > {
        var outcome = ImportOutcome()
        do {
            progress(WorkProgress("Asking for the list of poets"))
            let poets = try await remote.poets(named: nil).get()
            let fetched = try await journal.poetsFetched(
                since: time.today.adding(days: -Self.daysToResume)
            ).get()
            for (index, poet) in poets.enumerated() where !fetched.contains(poet) {
                let harvest = try await remote.poems(by: poet) {
                    progress(WorkProgress($0.label, done: index, of: poets.count))
                }.get()
                outcome.count(harvest, new: try await library.add(harvest.poems) { _ in }.get())
                if harvest.skipped.areFinal {
                    try await journal.noteFetched(poet, on: time.today).get()
                }
            }
            if outcome.skipped.areFinal { try await journal.clear().get() }
            return .success(outcome)
        } catch {
            guard case .fault(let fault) = error, outcome.imported > 0 else {
                return .failure(error)
            }
            return .failure(.syncStopped(saved: outcome.imported, fault))
        }
    }
}

extension [Skipped] {
    /// Whether asking again would change nothing.
    fileprivate var areFinal: Bool { !contains { if case .unfetched = $0 { true } else { false } } }
}
