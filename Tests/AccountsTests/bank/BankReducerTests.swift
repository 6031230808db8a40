import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct BankReducerTests {
    let home: Household
    let remote: FakeAccountRemoteSource
    let store: TestStore<BankReducer>

    init() async throws {
        home = try Household(.fake)
        remote = try await .connected()
        let downloader = BankDownloader(remote: remote, books: home.books, time: home.time)
        let reducer = BankReducer(
            getStatus: GetBankStatusUseCase(remote: remote, books: home.books, time: home.time),
            syncBank: home.syncBank(with: remote),
            listRemoteAccounts: ListRemoteAccountsUseCase(
                downloader: downloader,
                books: home.books
            ),
            disconnectBank: DisconnectBankUseCase(remote: remote)
        )
        store = TestStore(reducer, state: BankReducer.State())
    }

    @Test func openingShowsWhetherABankIsConnected() async throws {
        store.refresh()

        try await store.receive { state in
            state.isConnected = true
            state.accounts = ListState([])
        }
    }

    @Test func connectingAndSyncingEarlierOpenTheirForms() {
        store.send(.connectTapped)
        store.send(.syncEarlierTapped)

        #expect(store.routes == [.connect, .syncEarlier])
    }

    @Test func aSyncIsALoadAndThenACommitThatEndsInItsOutcome() async throws {
        store.send(.syncTapped) { $0.isWaitingForBank = true }
        try await store.receive(BankReducer.download)
        try await store.commit { $0.isWaitingForBank = false }

        guard case .outcome(let outcome) = store.routes.last else {
            Issue.record("The outcome was not shown.")
            return
        }
        #expect(outcome.newRowCount == 2)
    }

    @Test func aQuestionKeepsTheRequestThatRaisedIt() throws {
        let request = SyncRequest(since: try day("2026-01-01"))
        let question = StatementQuestion(choices: [])

        store.send(.syncFinished(request, .success(.needsAnswer(question))))

        #expect(store.routes == [.question(question, after: request)])
    }

    @Test func aFailedSyncOrListingIsANotice() async throws {
        try await remote.disconnect().get()

        store.send(.syncRequested(SyncRequest())) { $0.isWaitingForBank = true }
        try await store.receive(BankReducer.download) { $0.isWaitingForBank = false }
        store.send(.linkTapped) { $0.isWaitingForBank = true }
        try await store.receive(BankReducer.remoteAccounts) { $0.isWaitingForBank = false }

        let message = BankProblem.notConnected.message
        #expect(store.notices == [message, message])
    }

    @Test func linkingListsTheBanksAccountsFirst() async throws {
        store.send(.linkTapped) { $0.isWaitingForBank = true }
        try await store.receive(BankReducer.remoteAccounts) { $0.isWaitingForBank = false }

        guard case .link(let list) = store.routes.last else {
            Issue.record("The form was not shown.")
            return
        }
        #expect(list.accounts.map(\.name) == ["Checking"])
    }

    @Test func disconnectingAsksFirst() async throws {
        store.send(.disconnectTapped)
        store.send(try #require(store.question).yes)
        try await store.commit()
        try await store.receive { $0.accounts = ListState([]) }

        #expect(store.notices == ["Disconnected."])
        #expect(await remote.isConnected() == .success(false))
    }
}
