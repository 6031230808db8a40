import CorePresentation
import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct TemplateItemDetailReducerTests {
    let repository = FakeTemplateItemRepository()
    let ferns: TemplateItem
    let store: TestStore<TemplateItemDetailReducer>

    init() async throws {
        ferns = try await repository.addSample("Ferns")

        let reducer = TemplateItemDetailReducer(
            id: ferns.id,
            findTemplateItem: FindTemplateItemUseCase(repository: repository)
        )
        store = TestStore(reducer, state: TemplateItemDetailReducer.State())
    }

    @Test func editsWhatItHasLoaded() async throws {
        store.refresh()
        try await store.receive { $0.templateItem = .loaded(ferns) }

        store.send(.editTapped)

        #expect(store.routes == [.edit(ferns)])
    }

    @Test func showsAFailureAndOffersNoEdit() async throws {
        await repository.fail(with: .diskFull)

        store.refresh()
        try await store.receive { $0.templateItem = .failed(TemplateNameError.diskFull.message) }
        store.send(.editTapped)

        #expect(store.routes.isEmpty)
    }
}
