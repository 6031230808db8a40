import TestSupport
import Testing

@testable import TemplateName

struct EntryUseCaseTests {
    let entries = FakeEntryRepository()

    var add: AddEntryUseCase { AddEntryUseCase(entries: entries, time: ManualClock()) }

    @Test func addsTrimmedTextWithTodaysDate() async throws {
        let entry = try await add.execute("  Water the ferns ").get()
        #expect(entry.text == "Water the ferns")
        #expect(entry.added.description == "2026-03-14")
    }

    @Test func refusesTextThatIsEmptyOrTooLong() async throws {
        #expect(await add.execute(" ").failure == .emptyText)
        #expect(
            await add.execute(String(repeating: "x", count: Entry.longestText + 1)).failure
                == .textTooLong
        )
        #expect(try await entries.all().get().isEmpty)
    }
}
