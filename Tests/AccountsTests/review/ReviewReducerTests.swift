import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ReviewReducerTests {
    let home: Household
    let store: TestStore<ReviewReducer>

    init() async throws {
        home = try await .afterImport(.fake)
        let reducer = ReviewReducer(
            getReview: GetReviewUseCase(books: home.books),
            acceptReview: AcceptReviewUseCase(books: home.books)
        )
        store = TestStore(reducer, state: ReviewReducer.State())
        store.refresh()
        try await receiveReview()
    }

    @Test func theConfidentItemsLeaveAtOnce() async throws {
        send(.acceptConfidentTapped, removing: \.isConfident)
        try await store.commit()
        try await receiveReview()

        #expect(store.notices == ["Categorised 2 transactions as Food and paired 1 transfer."])
        #expect(store.state.list.items.count == 3)
    }

    @Test func pairingAfterReconcilingAsksFirst() async throws {
        send(.reconcileAgreeingTapped, removing: \.agreesWithStatement)
        try await store.commit()
        try await receiveReview()

        send(.acceptConfidentTapped, removing: \.isConfident)
        try await store.commit()
        try await receiveReview()
        #expect(store.question?.text.contains("reconciled") == true)

        send(try #require(store.question?.yes), removing: \.isConfident)
        try await store.commit()
        try await receiveReview()
        #expect(store.state.list.items.count == 2)
    }

    @Test func aPayeeWithNoSuggestionCanOnlyBeOpened() throws {
        let group = try #require(store.state.list.selected?.payeeGroup)

        store.send(.acceptTapped)
        store.send(.openTapped)
        store.send(.makeRuleTapped)

        #expect(store.routes == [.typeCategory([group]), .newRule(RuleDraft(text: "Plumber"))])
    }

    @Test func aBalanceOpensWithTheStatementsFigureIfThereIsOne() throws {
        for step in [3, 1] {
            store.send(.list(.moved(Move(by: step)))) { $0.list.move(Move(by: step)) }
            store.send(.openTapped)
        }

        let closing = ClosingDraft(account: "Bank", date: try day("2026-03-10"), balance: "780.00")
        #expect(store.routes == [.reconcile(closing), .typeBalance(account: "Cash")])
    }

    private func send(_ event: ReviewEvent, removing isAccepted: (ReviewItem) -> Bool) {
        let others = store.state.list.items.filter { !isAccepted($0) }
        store.send(event) { $0.list.receive(Result<_, AccountsError>.success(others)) }
    }

    private func receiveReview() async throws {
        let items = try await home.review()
        try await store.receive { state in
            state.list.receive(Result<_, AccountsError>.success(items))
            state.openAccountNames = ["Bank", "Cash", "Yen"]
        }
    }
}
