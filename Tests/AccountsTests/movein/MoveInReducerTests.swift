import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct MoveInReducerTests {
    @Test func previewsAndThenMovesIn() async throws {
        let home = try Household(.fake)
        let books = try await home.foreignBooks(in: ForeignTexts.ynab)
        let preview = try await home.moveIn(ForeignTexts.ynab, isDryRun: true)
        let reducer = MoveInReducer(books: books, moveIn: MoveInUseCase(books: home.books))
        let store = TestStore(reducer, state: MoveInReducer.State())

        store.refresh()
        try await store.receive { $0.receive(.success(preview)) }
        store.send(.moveInTapped) { $0.isMoving = true }
        try await store.commit()

        #expect(
            store.notices == ["Moved in from YNAB: 2 new accounts, 3 transactions, 1 transfer."]
        )
        #expect(try await home.balances() == ["60.00", "30.00"])
    }
}
