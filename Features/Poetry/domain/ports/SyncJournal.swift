import CoreDomain

/// Remembers how far an unfinished sync came.
protocol SyncJournal: Sendable {
    func poetsFetched(since day: CalendarDay) async -> Result<Set<String>, PoetryError>
    func noteFetched(_ poet: String, on day: CalendarDay) async -> Result<Void, PoetryError>
    func clear() async -> Result<Void, PoetryError>
}
