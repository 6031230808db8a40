import TestSupport
import Testing

@testable import Accounts

struct AccountTests {
    let home: Household

    init() async throws { home = try await .withAccounts() }

    @Test func theOpeningBalanceIsNotATransaction() async throws {
        #expect(try await home.balances() == ["1000.00", "0.00", "0"])
        #expect(try await home.rows().isEmpty)
    }

    @Test func namesIgnoreCaseAndAMistypedOneGetsTheNearest() async throws {
        await #expect(throws: AccountsError.nameTaken("Bank")) { try await home.open(" BANK ") }
        await #expect(throws: AccountsError.unknownAccount("Bnak", nearest: "Bank")) {
            try await home.add("1", to: "Bnak")
        }
        #expect(try await home.add("1", to: "bank").accountName == "Bank")
    }

    @Test func renamingKeepsTheHistory() async throws {
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "5"))
        let edit = EditAccountUseCase(books: home.books)
        #expect(
            await edit.execute("Cash", AccountDraft(name: "bank"), consent: []).failure
                == .nameTaken("Bank")
        )
        _ = try await edit.execute("Cash", AccountDraft(name: "Wallet"), consent: []).done()
        #expect(
            try await home.rows(FilterDraft(account: "Bank")).first?.counterpart?.accountName
                == "Wallet"
        )
    }

    @Test func aClosedAccountTakesNoChangesUntilItIsReopened() async throws {
        let sides = try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "5"))
        let close = CloseAccountUseCase(books: home.books)
        #expect(
            try await close.execute("Cash", isClosed: true).get().summary
                == "Closed Cash, which still holds 5.00 USD"
        )
        await #expect(throws: AccountsError.accountClosed("Cash")) {
            try await home.add("1", to: "Cash")
        }
        await #expect(throws: AccountsError.accountClosed("Cash")) {
            try await home.delete(sides[0].id)
        }
        _ = try await close.execute("Cash", isClosed: false).get()
        try await home.delete(sides[0].id)
        #expect(try await home.rows().isEmpty)
    }

    @Test func aChangeThatCouldOverflowASumIsRefused() async throws {
        for _ in 1...4 { try await home.add("9900000000000000") }
        await #expect(throws: AccountsError.tooLarge) {
            try await home.add("-9900000000000000", to: "Cash")
        }
        #expect(try await home.balances() == ["39600000000001000.00", "0.00", "0"])
    }

    @Test func undoSaysWhatItUndidAlsoAfterARestart() async throws {
        try await home.delete(home.add("-4.50", "Café \"Zoë\"\n").id)
        let restarted = try Household(in: home.folder)
        #expect(try await restarted.undo() == "Deleted #1 Café \"Zoë\", -4.50 USD, in Bank")
        #expect(try await restarted.rows().map(\.payee) == ["Café \"Zoë\""])
        for _ in 1...4 { try await restarted.undo() }
        await #expect(throws: AccountsError.nothingToUndo) { try await restarted.undo() }
    }

    @Test func anEditThatChangesNothingIsNoStep() async throws {
        try await home.edit(home.add("-1").id, TransactionDraft(amount: "-1.00"))
        #expect(try await home.undo().hasPrefix("Added"))
    }

    @Test func anIDIsNeverGivenTwice() async throws {
        let first = try await home.add("-1")
        try await home.undo()
        #expect(try await home.add("-1").id > first.id)
    }
}
