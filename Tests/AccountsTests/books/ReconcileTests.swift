import TestSupport
import Testing

@testable import Accounts

struct ReconcileTests {
    let home: Household

    init() async throws { home = try await .withAccounts() }

    private func culprits(_ balance: String) async throws -> [Reconciliation.Culprit] {
        try await CompareStatementUseCase(books: home.books)
            .execute(ClosingDraft(account: "Bank", date: home.time.today, balance: balance)).get()
            .culprits
    }

    @Test func namesTheLikelyCulprit() async throws {
        let unticked = try await home.add("-7")
        let flipped = try await home.add("20", isCleared: true)
        try await home.add("-3", on: "2026-03-13", isCleared: true)
        let twin = try await home.add("-3", isCleared: true)
        #expect(try await culprits("1014") == [])
        #expect(try await culprits("1007") == [.unticked(unticked)])
        #expect(try await culprits("974") == [.flippedSign(flipped)])
        #expect(try await culprits("994") == [.notOnStatement(flipped)])
        #expect(try await culprits("1017") == [.duplicate(twin)])
        #expect(try await culprits("-1014") == [.flippedBalance])
    }

    @Test func locksOnlyTheTickedRowsUpToTheDate() async throws {
        try await home.add("-1", on: "2026-02-01", isCleared: true)
        let unticked = try await home.add("-2", on: "2026-02-02")
        try await home.add("-4", on: "2026-03-01", isCleared: true)
        await #expect(throws: AccountsError.unbalanced(dollars(-200), [.unticked(unticked)])) {
            try await home.reconcile("997", on: "2026-02-28")
        }
        try await home.reconcile("999", on: "2026-02-28")
        #expect(try await home.rows().map(\.status) == [.cleared, .uncleared, .reconciled])
        try await home.reconcile("993", tickingAll: true)
        #expect(try await home.rows().allSatisfy { $0.status == .reconciled })
    }

    @Test func aReconciledRowChangesOnlyWithConsentEvenThroughItsOtherSide() async throws {
        let ids = try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "10"))
            .map(\.id)
        try await home.reconcile("990", tickingAll: true)
        let asks = Unanswered(.reconciled(ids[0]))
        await #expect(throws: asks) { try await home.edit(ids[0], TransactionDraft(note: "x")) }
        await #expect(throws: asks) { try await home.edit(ids[1], TransactionDraft(amount: "11")) }
        await #expect(throws: asks) { try await home.delete(ids[1]) }
        await #expect(throws: asks) {
            try await home.edit(ids[0], TransactionDraft(isCleared: true))
        }
        let clear = ClearTransactionsUseCase(books: home.books)
        await #expect(throws: asks) {
            try await clear.execute(ids, isCleared: false, consent: []).done()
        }
        let opening = await EditAccountUseCase(books: home.books)
            .execute("Bank", AccountDraft(opening: "5"), consent: [])
        #expect(opening == .success(.needsConsent(.reconciledOpening)))
        try await home.edit(ids[1], TransactionDraft(amount: "11"), consent: .reconciled)
        #expect(try await home.balances() == ["989.00", "11.00", "0"])
    }
}
