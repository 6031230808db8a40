import CoreDomain
import TestSupport
import Testing

@testable import TemplateName

struct TemplateItemUseCaseTests {
    let repository = FakeTemplateItemRepository()
    let addTemplateItem: AddTemplateItemUseCase
    let editTemplateItem: EditTemplateItemUseCase

    init() {
        addTemplateItem = AddTemplateItemUseCase(repository: repository, time: ManualClock())
        editTemplateItem = EditTemplateItemUseCase(repository: repository)
    }

    @Test func addsTrimmedTextWithTodaysDate() async throws {
        let added = try await addTemplateItem.execute(text: "  Ferns ", note: "Shade.\n").get()

        #expect(added.text == "Ferns")
        #expect(added.note == "Shade.")
        #expect(added.added.description == "2026-03-14")
    }

    @Test func refusesTextThatIsEmptyOrTooLong() async throws {
        let longText = String(repeating: "x", count: TemplateItemDraft.mostTextCharacters + 1)

        #expect(await addTemplateItem.execute(text: " ", note: "").failure == .emptyText)
        #expect(await addTemplateItem.execute(text: longText, note: "").failure == .textTooLong)
        #expect(try await repository.all().get().isEmpty)
    }

    @Test func anEditKeepsTheFieldsThatItDoesNotName() async throws {
        let ferns = try await repository.addSample("Ferns", note: "Shade.")

        _ = try await editTemplateItem.execute(ferns.id, TemplateItemChanges(text: "Moss")).get()

        let stored = try await repository.find(ferns.id).get()
        #expect(stored.text == "Moss")
        #expect(stored.note == "Shade.")
    }

    @Test func anEditWritesNothingOverAChangeThatTheUserHasNotSeen() async throws {
        let ferns = try await repository.addSample("Ferns")
        var seen = ferns
        seen.text = "Older text"

        let changes = TemplateItemChanges(text: "Moss")
        let outcome = try await editTemplateItem.execute(ferns.id, changes, seen: seen).get()

        #expect(outcome == .changedElsewhere(ferns))
        #expect(try await repository.all().get() == [ferns])
    }

    @Test func anIDThatIsGivenTwiceIsDeletedOnce() async throws {
        let ferns = try await repository.addSample("Ferns")
        let deleteTemplateItems = DeleteTemplateItemsUseCase(repository: repository)

        let deleted = try await deleteTemplateItems.execute([ferns.id, ferns.id]).get()

        #expect(deleted == [ferns])
    }

    @Test func searchPutsMatchesInTheTextFirst() async throws {
        let ferns = try await repository.addSample("Tree ferns")
        let ivy = try await repository.addSample("Ivy", note: "By the tree and the ferns.")
        try await repository.addSample("Lime tree")
        let search = SearchTemplateItemsUseCase(repository: repository, fold: { $0.lowercased() })

        #expect(try await search.execute("FERN tree").get() == [ferns, ivy])
        #expect(try await search.execute(" ").get().isEmpty)
    }
}
