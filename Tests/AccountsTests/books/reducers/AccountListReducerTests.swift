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
        store.send(.selectionMoved(Move(by: 1))) { $0.accounts.select(2) }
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
    }

    @Test func closingAnAccountCanBeUndone() async throws {
        store.refresh()
        try await receiveAccounts()

        store.send(.accountActionTapped(.toggleClosed))
        try await store.commit()
        try await receiveAccounts()
        #expect(store.state.accounts.selected?.isClosed == true)

        store.send(.undo(.tapped))
        try await store.commit()
        try await receiveAccounts()
        #expect(store.state.accounts.selected?.isClosed == false)
        #expect(store.question == nil)
    }

    @Test func undoAsksAboutAnotherProcesssStep() async throws {
        store.send(.undo(.tapped))
        try await store.commit()

        let question = try #require(store.question)
        #expect(question.text.hasPrefix("The last change was not made here: Added #4"))
        #expect(try await app.newest().hasPrefix("4 "))
    }

    private func receiveAccounts() async throws {
        let accounts = await reducer.listAccounts.execute()
        try await store.receive { $0.accounts.receive(accounts) }
    }
}
