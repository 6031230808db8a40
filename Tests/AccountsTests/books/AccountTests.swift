import TestSupport
import Testing

@testable import Accounts

struct AccountTests {
    let home: Household
    let fiveToCash = TransferDraft(from: "Bank", to: "Cash", amount: "5")

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func theOpeningBalanceIsNotATransaction() async throws {
        #expect(try await home.balances() == ["1000.00", "0.00", "0"])
        #expect(try await home.rows().isEmpty)
    }

    @Test func namesIgnoreCase() async throws {
        #expect(try await home.add("1", to: "bank").accountName == "Bank")
        await #expect(throws: AccountsError.nameTaken("Bank")) {
            try await home.open(" BANK ")
        }
    }

    @Test(arguments: ["My card", " My card", "My card ", "My  card", "My\tcard", "My\u{A0}card"])
    func namesIgnoreSpacing(typed: String) throws {
        #expect(try Name.checked(typed) == "My card")
    }

    @Test func aMistypedNameGetsTheNearest() async throws {
        await #expect(throws: AccountsError.unknownAccount("Bnak", nearest: "Bank")) {
            try await home.add("1", to: "Bnak")
        }
    }

    @Test func anAccountCannotTakeAnothersName() async {
        let editAccount = EditAccountUseCase(books: home.books)

        let result = await editAccount.execute("Cash", AccountDraft(name: "bank"), consent: [])

        #expect(result.failure == .nameTaken("Bank"))
    }

    @Test func renamingKeepsTheHistory() async throws {
        let editAccount = EditAccountUseCase(books: home.books)
        try await home.transfer(fiveToCash)

        try await editAccount.execute("Cash", AccountDraft(name: "Wallet"), consent: []).done()

        let sent = try await home.rows(FilterDraft(account: "Bank")).first
        #expect(sent?.counterpart?.accountName == "Wallet")
    }

    @Test func aClosedAccountTakesNoChangesUntilItIsReopened() async throws {
        let closeAccount = CloseAccountUseCase(books: home.books)
        let sent = try await home.transfer(fiveToCash)[0]

        let closing = try await closeAccount.execute("Cash", isClosed: true).get()

        #expect(closing.summary == "Closed Cash, which still holds 5.00 USD")
        await #expect(throws: AccountsError.accountClosed("Cash")) {
            try await home.add("1", to: "Cash")
        }
        await #expect(throws: AccountsError.accountClosed("Cash")) {
            try await home.edit(sent.id, TransactionDraft(amount: "-6"))
        }
        await #expect(throws: AccountsError.accountClosed("Cash")) {
            try await home.delete(sent.id)
        }

        _ = try await closeAccount.execute("Cash", isClosed: false).get()
        try await home.delete(sent.id)

        #expect(try await home.rows().isEmpty)
    }

    @Test(arguments: Household.Adapter.allCases)
    func aChangeThatCouldOverflowASumIsRefused(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        for _ in 1...4 {
            try await home.add("9900000000000000")
        }

        await #expect(throws: AccountsError.tooLarge) {
            try await home.add("-9900000000000000", to: "Cash")
        }

        #expect(try await home.balances() == ["39600000000001000.00", "0.00", "0"])
    }
}
