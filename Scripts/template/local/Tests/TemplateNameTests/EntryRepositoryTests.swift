import CoreDomain
import TestSupport
import Testing

@testable import TemplateName

/// The contract of the port, which the fake must keep as well as SQLite does.
struct EntryRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func make() throws -> any EntryRepository {
            switch self {
            case .fake: FakeEntryRepository()
            case .sqlite:
                SQLiteEntryRepository(
                    database: try TemporaryFolder().database(TemplateNameMigrations.all)
                )
            }
        }
    }

    let today = ManualClock().today

    @Test(arguments: Adapter.allCases)
    func keepsEntriesNewestFirst(adapter: Adapter) async throws {
        let repository = try adapter.make()
        let first = try await repository.add("'; DROP TABLE entries; --", on: today).get()
        let second = try await repository.add("Water the ferns", on: today).get()
        #expect(try await repository.all().get() == [second, first])
        #expect(try await repository.entry(first.id).get() == first)
    }

    @Test(arguments: Adapter.allCases)
    func aRemovedIdIsGoneForGood(adapter: Adapter) async throws {
        let repository = try adapter.make()
        let id = try await repository.add("Water the ferns", on: today).get().id
        try await repository.remove(id).get()
        #expect(try await repository.add("Feed the cat", on: today).get().id != id)
        #expect(await repository.entry(id).failure == .unknown(id))
        #expect(await repository.remove(id).failure == .unknown(id))
    }
}
