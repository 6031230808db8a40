import CoreDomain

@testable import Poetry

/// Keeps the fetched poets in memory.
actor FakeSyncJournal: SyncJournal {
    private var days: [String: CalendarDay] = [:]

    func poetsFetched(since day: CalendarDay) -> Result<Set<String>, PoetryError> {
        .success(Set(days.filter { $0.value >= day }.keys))
    }

    func markFetched(_ poet: String, on day: CalendarDay) -> Result<Void, PoetryError> {
        days[poet] = day
        return .success(())
    }

    func clear() -> Result<Void, PoetryError> {
        days = [:]
        return .success(())
    }
}
