import CoreDomain
import Testing

@testable import Poetry

/// The contract of `SyncJournal`.
struct SyncJournalTests {
    let yesterday = CalendarDay(ordinal: 19_999)
    let today = CalendarDay(ordinal: 20_000)

    @Test(arguments: TestLibrary.Kind.allCases)
    func remembersEachPoetsLatestDay(kind: TestLibrary.Kind) async throws {
        let journal = try await TestLibrary(kind).journal

        try await journal.markFetched(Samples.byron, on: yesterday).get()
        try await journal.markFetched(Samples.clare, on: yesterday).get()
        try await journal.markFetched(Samples.clare, on: today).get()

        #expect(await journal.poetsFetched(since: today) == .success([Samples.clare]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func forgetsAllWhenCleared(kind: TestLibrary.Kind) async throws {
        let journal = try await TestLibrary(kind).journal
        try await journal.markFetched(Samples.clare, on: today).get()

        try await journal.clear().get()

        #expect(await journal.poetsFetched(since: yesterday) == .success([]))
    }
}
