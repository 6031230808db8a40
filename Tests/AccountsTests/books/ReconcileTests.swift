import TestSupport
import Testing

@testable import Accounts

struct ReconcileTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func namesTheLikelyCulprit() async throws {
        let unticked = try await home.add("-7")
        let income = try await home.add("20", isCleared: true)
        try await home.add("-3", on: "2026-03-13", isCleared: true)
        let twin = try await home.add("-3", isCleared: true)

        #expect(try await culprits(forBalance: "1014") == [])
        #expect(try await culprits(forBalance: "1007") == [.unticked(unticked)])
        #expect(try await culprits(forBalance: "974") == [.flippedSign(income)])
        #expect(try await culprits(forBalance: "994") == [.notOnStatement(income)])
        #expect(try await culprits(forBalance: "1017") == [.duplicate(twin)])
        #expect(try await culprits(forBalance: "-1014") == [.flippedBalance])
    }

    @Test func findsEveryCulpritAndCountsThoseThatItDoesNotName() async throws {
        for _ in 1...5 {
            try await home.add("-7")
        }

        let culprits = try await culprits(forBalance: "993")

        #expect(culprits.count == 5)
        #expect(AccountsError.unbalanced(dollars(-700), culprits).message.contains("2 more"))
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
        #expect(try await home.rows().map(\.status) == [.reconciled, .reconciled, .reconciled])
    }

    @Test func aReconciledRowChangesOnlyWithConsent() async throws {
        let sent = try await reconciledTransfer()[0]
        let clearTransactions = ClearTransactionsUseCase(books: home.books)
        let question = Unanswered(.reconciled(sent.id))

        await #expect(throws: question) {
            try await home.edit(sent.id, TransactionDraft(note: "x"))
        }
        await #expect(throws: question) {
            try await home.edit(sent.id, TransactionDraft(isCleared: true))
        }
        await #expect(throws: question) {
            try await clearTransactions.execute([sent.id], isCleared: false, consent: []).done()
        }
    }

    @Test func thatAlsoHoldsThroughTheOtherSideOfATransfer() async throws {
        let sides = try await reconciledTransfer()
        let received = sides[1]
        let question = Unanswered(.reconciled(sides[0].id))

        await #expect(throws: question) {
            try await home.edit(received.id, TransactionDraft(amount: "11"))
        }
        await #expect(throws: question) {
            try await home.delete(received.id)
        }
        try await home.edit(received.id, TransactionDraft(amount: "11"), consent: .reconciled)

        #expect(try await home.balances() == ["989.00", "11.00", "0"])
    }

    @Test func theOpeningBalanceUnderAReconciledRowChangesOnlyWithConsent() async throws {
        _ = try await reconciledTransfer()
        let editAccount = EditAccountUseCase(books: home.books)

        let result = await editAccount.execute("Bank", AccountDraft(opening: "5"), consent: [])

        #expect(result == .success(.needsConsent(.reconciledOpening)))
    }

    @Test func aReconciledRowTakesAMissingCategoryWithoutConsent() async throws {
        let purchase = try await home.add("-10")
        try await home.reconcile("990", tickingAll: true)

        let edited = try await home.edit(purchase.id, TransactionDraft(category: "Food"))

        #expect(edited.category == "Food")
        #expect(edited.status == .reconciled)
    }

    private func culprits(forBalance balance: String) async throws -> [Reconciliation.Culprit] {
        let closing = ClosingDraft(account: "Bank", date: home.time.today, balance: balance)
        return try await CompareStatementUseCase(books: home.books).execute(closing).get().culprits
    }

    /// Only the first side, which is in Bank, is reconciled.
    private func reconciledTransfer() async throws -> [Transaction] {
        let sides = try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "10"))
        try await home.reconcile("990", tickingAll: true)
        return sides
    }
}
