import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct EntryListReducerTests {
    @Test func deletesOnlyAfterAYes() async throws {
        let entries = FakeEntryRepository()
        let entry = try await entries.add("Water the ferns", on: ManualClock().today).get()
        let reducer = EntryListReducer(
            list: ListEntriesUseCase(entries: entries),
            remove: RemoveEntryUseCase(entries: entries)
        )
        let store = TestStore(reducer, state: .init())
        store.refresh()
        try await store.receive { $0.entries = ListState([entry]) }

        store.send(.remove)
        store.send(try #require(store.question).yes)
        try await store.commit()
        try await store.receive { $0.entries = ListState([]) }
        #expect(store.notices == ["Deleted."])
    }
}
