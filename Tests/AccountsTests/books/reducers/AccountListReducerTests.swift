import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct AccountListReducerTests {
    let app: TestApp<AccountsFeature>
    let reducer: AccountListReducer
    let store: TestStore<AccountListReducer>

    init() async throws {
        app = try await .withBooks()
        reducer = app.makeContainer().accountListReducer
        store = TestStore(reducer, state: AccountListReducer.State())
    }

    @Test func actionsGoToTheSelectedAccount() async throws {
        store.refresh()
        try await receiveAccounts()

        store.send(.accountActionTapped(.showRegister))
        store.send(.list(.moved(Move(by: 1)))) { $0.accounts.select(2) }
        skipBackgroundLoads()
        store.send(.accountActionTapped(.transfer))

        #expect(store.routes == [.register(account: "Checking"), .transfer(from: "Savings")])
    }

    @Test func withNoAccountOnlyTheLinksLeadAnywhere() {
        store.send(.accountActionTapped(.addTransaction))
        store.send(.linkTapped(.openAccount))

        #expect(store.routes == [.openAccount])
    }

    @Test func aNewAccountIsSelectedOnceItHasLoaded() async throws {
        let accounts = try await reducer.listAccounts.execute().get()
        let savings = try #require(accounts.last)

        store.send(.accountOpened(savings)) { $0.pendingSelection = savings.id }
        store.refresh()

        try await store.receive { state in
            state.accounts = ListState(accounts)
            state.accounts.select(savings.id)
            state.pendingSelection = nil
        }
        skipBackgroundLoads()
    }

    @Test func closingAnAccountLoadsAgain() async throws {
        store.refresh()
        try await receiveAccounts()

        store.send(.accountActionTapped(.toggleClosed))
        try await store.commit()
        try await receiveAccounts()
        #expect(store.state.accounts.selected?.isClosed == true)
    }

    @Test func thePaneFollowsTheSelection() async throws {
        let checkingRows = try await app.storedRows()
        store.refresh()
        try await receiveAccounts()
        try await store.receive(TransactionsPane.loadID) { $0.latest = .loaded(checkingRows) }

        store.send(.list(.moved(Move(by: 1)))) { state in
            state.accounts.select(2)
            state.latest = .loading
        }

        try await store.receive(TransactionsPane.loadID) { $0.latest = .loaded([]) }
    }

    private func receiveAccounts() async throws {
        let accounts = await reducer.listAccounts.execute()
        try await store.receive { $0.accounts.receive(accounts) }
        skipBackgroundLoads()
    }

    private func skipBackgroundLoads() {
        store.skip(TransactionsPane.loadID)
        store.skip(AccountListReducer.overviewLoad)
    }
}
