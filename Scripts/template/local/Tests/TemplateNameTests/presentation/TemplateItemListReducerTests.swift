import CorePresentation
import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct TemplateItemListReducerTests {
    let repository = FakeTemplateItemRepository()
    let ferns: TemplateItem
    let ivy: TemplateItem
    let store: TestStore<TemplateItemListReducer>

    init() async throws {
        ferns = try await repository.addSample("Ferns")
        ivy = try await repository.addSample("Ivy")

        let reducer = TemplateItemListReducer(
            listTemplateItems: ListTemplateItemsUseCase(repository: repository),
            deleteTemplateItems: DeleteTemplateItemsUseCase(repository: repository)
        )
        let loaded = TemplateItemListReducer.State(templateItems: ListState([ivy, ferns]))
        store = TestStore(reducer, state: loaded)
    }

    @Test func opensAndEditsTheSelectedRow() {
        store.send(.list(.moved(Move(by: 1)))) { $0.templateItems.select(ferns.id) }

        store.send(.openTapped)
        store.send(.editTapped)

        #expect(store.routes == [.detail(ferns.id), .edit(ferns)])
    }

    @Test func selectsWhatWasJustAdded() async throws {
        let moss = try await repository.addSample("Moss")

        store.send(.templateItemAdded(moss.id)) { $0.addedID = moss.id }

        try await store.receive { state in
            state.templateItems = ListState([moss, ivy, ferns])
            state.addedID = nil
        }
    }

    @Test func deletesTheMarkedRows() async throws {
        store.send(.list(.allMarked)) { $0.templateItems.apply(.allMarked) }

        store.send(.deleteTapped)
        try await store.commit()

        try await store.receive { $0.templateItems = ListState([]) }
        #expect(store.notices == ["Deleted 2 template items."])
    }

    @Test func saysWhyADeletionFailed() async throws {
        await repository.fail(with: .diskFull)

        store.send(.deleteTapped)
        try await store.commit()

        try await store.receive { $0.templateItems.receive(.failure(TemplateNameError.diskFull)) }
        #expect(store.notices == ["The disk is full. Free some space."])
    }
}
