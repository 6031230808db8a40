import CoreDomain
import Testing

@testable import Accounts

/// The contract of `ImportedRowStore`, which the fake keeps as SQLite does.
struct ImportedRowStoreTests {
    typealias Adapter = Household.Adapter

    private func row(on date: String, cents: Int, id: String = "") throws -> BankStatement.Row {
        BankStatement.Row(
            date: try day(date),
            amount: cents,
            payee: "Shop",
            bankID: id,
            fingerprint: Fingerprint(of: "Shop")
        )
    }

    /// Runs `body` on the store and an account, as one undo step.
    private func withStore<Value: Sendable>(
        of home: Household,
        account name: String = "Bank",
        _ body: @Sendable (any ImportedRowStore, Account) throws -> Value
    ) async throws -> Value {
        let result = await home.books.change(\.accounts, \.importedRows) { accounts, store in
            let value = try body(store, AccountLookup(accounts).account(named: name))
            return Change(value, .statement(.pairedTransfers(count: 0)))
        }
        return try result.get().value
    }

    @Test(arguments: Adapter.allCases)
    func addsATransactionForEachOfManyRowsAndNotesItsID(adapter: Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let rows = try (1...250).map { try row(on: "2026-03-01", cents: $0) }

        let noted = try await withStore(of: home) { store, bank in
            try store.add(rows, to: bank, from: .csv)
            return try store.rows(of: bank, in: .allDays)
        }

        let transactions = try await home.rows().reversed()
        #expect(noted.map(\.transactionID) == transactions.map(\.id))
        #expect(transactions.map(\.amount.minorUnits) == Array(1...250))
    }

    @Test(arguments: Adapter.allCases)
    func findsRowsByAccountAndDayEvenAfterTheirDeletion(adapter: Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let first = try row(on: "2026-03-01", cents: -100, id: "a")
        let second = try row(on: "2026-03-02", cents: -200, id: "b")
        try await withStore(of: home) { store, bank in
            try store.add([first, second], to: bank, from: .ofx)
        }
        try await home.delete(2)

        let inBank = try await withStore(of: home) { store, bank in
            try store.rows(of: bank, in: second.date...second.date)
        }
        let inCash = try await withStore(of: home, account: "Cash") { store, cash in
            try store.rows(of: cash, in: .allDays)
        }

        #expect(inBank == [ImportedRow(second, from: .ofx, transactionID: 2)])
        #expect(inCash.isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func tellsImportedTransactionsFromEnteredOnes(adapter: Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let matched = try await home.add("-1", on: "2026-03-03")
        let entered = try await home.add("-2", on: "2026-03-02")
        let bankRow = try row(on: "2026-03-04", cents: -100)
        var split = try row(on: "2026-03-01", cents: -300)
        split.splits = [
            Transaction.Split(category: "Food", amount: dollars(-100)),
            Transaction.Split(category: "Home", amount: dollars(-200)),
        ]

        let imported = try await withStore(of: home) { [split] store, bank in
            try store.note([ImportedRow(bankRow, from: .qif, transactionID: matched.id)], in: bank)
            try store.add([split], to: bank, from: .qif)
            return try store.transactions(of: bank, in: .allDays, imported: true)
        }
        let others = try await withStore(of: home) { store, bank in
            try store.transactions(of: bank, in: .allDays, imported: false)
        }

        #expect(imported.map(\.amount) == [-300, -100])
        #expect(imported.map(\.isPlain) == [false, true])
        #expect(others.map(\.id) == [entered.id])
    }

    @Test(arguments: Adapter.allCases)
    func keepsAnAccountsCorrectionsUntilTheyAreUndone(adapter: Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        var correctingRow = try row(on: "2026-03-01", cents: -100, id: "b")
        correctingRow.correction = BankStatement.Correction(correctedID: "a", action: .delete)
        let correction = try #require(ImportedCorrection(correctingRow))
        func corrections(of name: String) async throws -> [ImportedCorrection] {
            try await withStore(of: home, account: name) { store, account in
                try store.corrections(of: account)
            }
        }

        try await withStore(of: home) { store, bank in try store.note(correction, in: bank) }
        #expect(try await corrections(of: "Bank") == [correction])
        #expect(try await corrections(of: "Cash").isEmpty)

        try await home.undo()
        #expect(try await corrections(of: "Bank").isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func matchedAndDeletedRowsAreKnownWhenTheFileComesAgain(adapter: Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        let file = csv("01/03/2026,MARKET 7,-30", "02/03/2026,Bus,-2")
        #expect(try await home.import(file, .dateOrder(.dmy)).matched == 1)

        let bus = try #require(try await home.rows().first { $0.payee == "Bus" })
        try await home.delete(bus.id)

        #expect(try await home.import(file).duplicates == 2)
    }
}
