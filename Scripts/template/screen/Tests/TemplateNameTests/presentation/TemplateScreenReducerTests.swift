import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct TemplateScreenReducerTests {
    @Test func loadsTheRowsAndMovesThroughThem() async throws {
        let ferns = TemplateScreenRow(id: 1, text: "Ferns")
        let ivy = TemplateScreenRow(id: 2, text: "Ivy")
        let reducer = TemplateScreenReducer(loadRows: { .success([ferns, ivy]) })
        let store = TestStore(reducer, state: TemplateScreenReducer.State())

        store.refresh()
        try await store.receive { $0.rows = ListState([ferns, ivy]) }

        store.send(.list(.moved(Move(by: 1)))) { $0.rows.select(ivy.id) }
    }

    @Test func showsAFailureInPlaceOfTheRows() async throws {
        let failure = TemplateNameError.fault(Preview.failure)
        let reducer = TemplateScreenReducer(loadRows: { .failure(failure) })
        let store = TestStore(reducer, state: TemplateScreenReducer.State())

        store.refresh()
        try await store.receive { $0.rows.receive(.failure(failure)) }
    }
}
