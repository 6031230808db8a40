import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct RegisterReducerTests {
    let app: TestApp<AccountsFeature>
    let reducer: RegisterReducer
    let store: TestStore<RegisterReducer>

    /// The register shows all accounts, and transaction 4 is selected.
    init() async throws {
        app = try await .withBooks()
        reducer = app.makeContainer().registerReducer
        store = TestStore(reducer, state: RegisterState(filter: FilterDraft()))

        store.refresh { _ = $0.lines.reloadPages() }
        try await receiveLines()
    }

    @Test func actionsGoToTheSelectedRowAndItsAccount() throws {
        let selected = try #require(store.state.selectedTransaction)

        store.send(.accountActionTapped(.addTransaction))
        store.send(.rows(.splitTapped))

        #expect(store.routes == [.addTransaction(account: "Checking"), .split(selected)])
    }

    @Test func aFilterLoadsFromTheTop() async throws {
        let filter = FilterDraft(category: "Salary")

        store.send(.filterChosen(filter)) { state in
            state.filter = filter
            _ = state.lines.restartPages()
        }
        try await receiveLines()

        #expect(store.state.lines.items.map(\.id) == [1])
    }

    @Test func aReconciledRowIsDeletedOnlyAfterAYes() async throws {
        try await app.run("reconcile", "Checking", "3597.40", "--all")

        store.send(.rows(.deleteTapped))
        try await store.commit()
        let question = try #require(store.question)
        #expect(question.text == "That changes a reconciled transaction. Go ahead?")

        store.send(question.yes)
        try await store.commit { _ = $0.lines.reloadPages() }
        try await receiveLines()
        #expect(store.state.lines.items.map(\.id) == [3, 2, 1])
    }

    @Test func askingTheBankIsALoadThatHoldsUpNoWrite() async throws {
        store.send(.bank(.refreshTapped)) { $0.isAskingBank = true }
        store.send(.bank(.refreshTapped))

        store.send(.rows(.deleteTapped))
        try await store.commit { _ = $0.lines.reloadPages() }
        try await receiveLines()
        #expect(store.state.lines.items.map(\.id) == [3, 2, 1])

        try await store.receive(RegisterReducer.bankLoad) { $0.isAskingBank = false }
        #expect(store.notices.last?.contains("not linked") == true)
    }

    @Test func theFormsGetTheOpenAccounts() async throws {
        try await store.receive(RegisterReducer.accountNamesLoad) { state in
            state.openAccountNames = ["Checking", "Savings"]
        }
    }

    // MARK: Editing in place

    @Test func aSavedEditClosesTheEditor() async throws {
        try await editPayee(to: "Roma")

        store.send(.editor(.saveTapped)) { $0.editor?.isSaving = true }
        store.send(.editor(.saveTapped))

        try await store.commit { state in
            state.editor = nil
            _ = state.lines.reloadPages()
        }
        try await receiveLines()
        #expect(store.notices == ["Edited #4 Roma, -6.00 USD, in Checking."])
    }

    @Test func aFailedSaveKeepsAndQuotesWhatWasTyped() async throws {
        try await editPayee(to: "Roma")
        try await app.run("close", "Checking")

        store.send(.editor(.saveTapped)) { $0.editor?.isSaving = true }
        try await store.commit { $0.editor?.isSaving = false }

        let refusal = AccountsError.accountClosed("Checking").message
        #expect(store.notices == ["\(refusal) You had typed: Payee 'Roma'."])
        #expect(reducer.unsavedText(in: store.state)?.quoted == "Payee 'Roma'")
    }

    @Test func anEarlierWriteDoesNotCloseTheEditor() async throws {
        store.send(.rows(.clearTapped))
        try await editPayee(to: "Roma")

        try await store.commit { _ = $0.lines.reloadPages() }
        try await receiveLines()

        #expect(store.state.editor?[.payee].text == "Roma")
    }

    @Test func aRowThatIsDeletedElsewhereStaysUntilItsEditorCloses() async throws {
        try await editPayee(to: "Roma")
        try await app.run("delete", "4")

        store.refresh { _ = $0.lines.reloadPages() }
        try await store.receive()
        #expect(store.state.selectedTransaction?.id == 4)

        store.send(.editor(.cancelTapped)) { $0.editor = nil }
        try await receiveLines()
        #expect(store.state.selectedTransaction?.id == 3)
        #expect(store.notices == ["Left without saving Payee 'Roma'."])
    }

    private func receiveLines() async throws {
        let everything = PageRequest(size: nil)
        let page = await reducer.listTransactions.execute(store.state.filter, everything)
        try await store.receive { $0.lines.receive(page: page) }
        store.skip(RegisterReducer.accountNamesLoad)
    }

    private func editPayee(to payee: String) async throws {
        let selected = try #require(store.state.selectedTransaction)
        let suggestions = try await reducer.getSuggestions.execute().get()

        store.send(.editor(.editTapped)) { $0.editor = RowEditor(selected) }
        try await store.receive(RegisterReducer.suggestionsLoad) { state in
            state.editor?.suggestions = suggestions
        }
        store.send(.editor(.typed(.replace(payee)))) { $0.editor?.apply(.replace(payee)) }
    }
}
