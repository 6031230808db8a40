import CoreDatabase
import CoreDomain
import TestSupport
import Testing

@testable import TemplateName

/// The contract of the port, which the fake must keep as well as SQLite does.
struct TemplateItemRepositoryTests {
    /// A repository with the history that its writes go to.
    struct Storage {
        let repository: any TemplateItemRepository
        let history: any Undoing
    }

    enum Adapter: CaseIterable {
        case fake, sqlite

        func makeStorage() throws -> Storage {
            switch self {
            case .fake:
                let repository = FakeTemplateItemRepository()
                return Storage(repository: repository, history: repository.undoLog)
            case .sqlite:
                let database = try TemporaryFolder().database(TemplateNameMigrations.all)
                let undoLog = UndoLog<TemplateNameAction>(
                    database: database,
                    tables: ["template_items"],
                    label: \.label
                )
                let repository = SQLiteTemplateItemRepository(database: database, undoLog: undoLog)
                return Storage(repository: repository, history: undoLog)
            }
        }
    }

    @Test(arguments: Adapter.allCases)
    func keepsEveryFieldAndListsTheNewestFirst(adapter: Adapter) async throws {
        let repository = try adapter.makeStorage().repository

        let ferns = try await repository.addSample("Ferns'; --", note: "One line.\nAnother.")
        let ivy = try await repository.addSample("Ivy")

        #expect(ferns.text == "Ferns'; --")
        #expect(ferns.note == "One line.\nAnother.")
        #expect(try await repository.all().get() == [ivy, ferns])
        #expect(try await repository.find(ferns.id).get() == ferns)
    }

    @Test(arguments: Adapter.allCases)
    func storesWhatAnUpdateDecides(adapter: Adapter) async throws {
        let repository = try adapter.makeStorage().repository
        let ferns = try await repository.addSample("Ferns")
        let edited = try TemplateItemChanges(text: "Tree ferns", note: "Tall.").applied(to: ferns)

        let outcome = try await repository.update(ferns.id) { _ in .saved(edited) }.get()

        #expect(outcome == .saved(edited))
        #expect(try await repository.all().get() == [edited])
    }

    @Test(arguments: Adapter.allCases)
    func deletesNothingIfOneIDIsUnknown(adapter: Adapter) async throws {
        let repository = try adapter.makeStorage().repository
        let ferns = try await repository.addSample("Ferns")

        let result = await repository.delete([ferns.id, 99])

        #expect(result.failure == .notFound(99))
        #expect(try await repository.all().get() == [ferns])
    }

    @Test(arguments: Adapter.allCases)
    func neverGivesOutAnIDAgain(adapter: Adapter) async throws {
        let repository = try adapter.makeStorage().repository
        let ferns = try await repository.addSample("Ferns")
        _ = try await repository.delete([ferns.id]).get()

        let ivy = try await repository.addSample("Ivy")

        #expect(ivy.id != ferns.id)
        #expect(await repository.find(ferns.id).failure == .notFound(ferns.id))
    }

    @Test(arguments: Adapter.allCases)
    func oneUndoBringsBackAllThatWasDeletedTogether(adapter: Adapter) async throws {
        let storage = try adapter.makeStorage()
        let ferns = try await storage.repository.addSample("Ferns")
        let ivy = try await storage.repository.addSample("Ivy")
        _ = try await storage.repository.delete([ferns.id, ivy.id]).get()

        _ = try await storage.history.take(.undo, allowing: .anyStep).get()

        #expect(try await storage.repository.all().get() == [ivy, ferns])
    }
}
