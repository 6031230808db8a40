import CoreDomain

/// Remembers how far an unfinished sync came.
protocol SyncJournal: Sendable {
    /// Returns the poets that were fetched on this day or later.
    func poetsFetched(since day: CalendarDay) async -> Result<Set<String>, PoetryError>

    func markFetched(_ poet: String, on day: CalendarDay) async -> Result<Void, PoetryError>

    func clear() async -> Result<Void, PoetryError>
}
