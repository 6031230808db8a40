import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct TransfersReducerTests {
    let home: Household
    let store: TestStore<TransfersReducer>

    /// The books have two likely transfers from Bank to Cash.
    init() async throws {
        home = try await .withAccounts(.fake)
        try await home.import(csv("2026-03-01,Out,-50", "2026-03-02,Out,-20"))
        try await home.import(csv("2026-03-01,In,50", "2026-03-02,In,20"), into: "Cash")

        let reducer = TransfersReducer(
            findTransfers: FindTransfersUseCase(books: home.books),
            pairTransfers: PairTransfersUseCase(books: home.books)
        )
        store = TestStore(reducer, state: TransfersReducer.State())
    }

    private func receiveTransfers() async throws {
        let result = await FindTransfersUseCase(books: home.books).execute()
        try await store.receive { $0.transfers.receive(result) }
    }

    @Test func pairsTheSelectedTransfer() async throws {
        store.refresh()
        try await receiveTransfers()

        store.send(.list(.moved(Move(by: 1)))) { $0.transfers.move(Move(by: 1)) }
        store.send(.pairTapped)
        try await store.commit()
        try await receiveTransfers()

        #expect(store.notices == ["Paired a transfer."])
        #expect(store.state.transfers.items.map(\.received.amount) == [dollars(2000)])
    }

    @Test func asksBeforePairingAll() async throws {
        store.refresh()
        try await receiveTransfers()

        store.send(.pairAllTapped)
        #expect(store.question?.text == "Pair 2 transfers?")

        store.send(try #require(store.question?.yes))
        try await store.commit()
        try await receiveTransfers()
        #expect(store.notices == ["Paired 2 transfers."])
        #expect(store.state.transfers.items.isEmpty)
    }

    @Test func asksBeforeChangingAReconciledRow() async throws {
        try await home.reconcile("930")
        store.refresh()
        try await receiveTransfers()

        store.send(.pairTapped)
        try await store.commit()
        #expect(store.question?.text.contains("reconciled") == true)

        store.send(try #require(store.question?.yes))
        try await store.commit()
        try await receiveTransfers()
        #expect(store.state.transfers.items.count == 1)
    }

    @Test func saysWhenASideHasGone() async throws {
        store.refresh()
        try await receiveTransfers()
        let sent = try #require(store.state.transfers.selected?.sent)
        try await home.delete(sent.id)

        store.send(.pairTapped)
        try await store.commit()
        try await receiveTransfers()

        #expect(store.notices == [AccountsError.unknownTransaction(sent.id).message])
    }
}
