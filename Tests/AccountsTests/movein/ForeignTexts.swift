@testable import Accounts

/// The same books as several programs export them: Bank ends at 60.00, and Visa at 30.00.
enum ForeignTexts {
    static let ynab = """
        Account,Flag,Date,Payee,Category Group,Category,Memo,Outflow,Inflow,Cleared
        Bank,,01/13/2026,Starting Balance,Inflow,Ready to Assign,,$0.00,$100.00,Reconciled
        Bank,,01/14/2026,Market,,Food,Split (1/2) fruit,$8.00,$0.00,Cleared
        Bank,,01/14/2026,Market,,Home,Split (2/2) ,$2.00,$0.00,Cleared
        Bank,,01/15/2026,Transfer : Visa,,,,$30.00,$0.00,Uncleared
        Visa,,01/15/2026,Transfer : Bank,,,,$0.00,$30.00,Uncleared
        """

    static let regionalYNAB = """
        Account\tDate\tPayee\tMaster Category\tSub Category\tMemo\tOutflow\tInflow\tCleared
        Bank\t13.01.2026\tStarting Balance\t\t\t\t0,00€\t100,00€\tR
        Bank\t14.01.2026\tMarket\t\tFood\t(Split 1/2) fruit\t8,00€\t0,00€\tC
        Bank\t14.01.2026\tMarket\t\tHome\t(Split 2/2)\t2,00€\t0,00€\tC
        Bank\t15.01.2026\tTransfer : Visa\t\t\t\t30,00€\t0,00€\tU
        Visa\t15.01.2026\tTransfer : Bank\t\t\t\t0,00€\t30,00€\tU
        """

    static let actual = """
        Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared
        Bank,2026-01-15,Visa,,,-30,0,Not cleared
        Visa,2026-01-15,Bank,,,30,0,Not cleared
        Bank,2026-01-14,Market,(SPLIT INTO 2) ,,0,-10,Cleared
        Bank,2026-01-14,Market,(SPLIT 1 OF 2) fruit,Food,-8,0,Cleared
        Bank,2026-01-14,Market,(SPLIT 2 OF 2) ,Home,-2,0,Cleared
        Bank,2026-01-13,Starting Balance,,Starting Balances,100,0,Reconciled
        """

    static let qif = [
        "!Account", "NBank", "^", "!Type:Bank",
        "D1/13'26", "T100.00", "POpening Balance", "L[Bank]", "^",
        "D1/14'26", "T-10.00", "C*", "PMarket", "SFood", "Efruit", "$-8.00", "SHome", "$-2.00", "^",
        "D1/15'26", "T-30.00", "PCard", "L[Visa]", "^",
        "!Account", "NVisa", "^", "!Type:CCard",
        "D1/15'26", "T30.00", "PCard", "L[Bank]", "^",
    ].joined(separator: "\n")

    static let journal = """
        alias card = liabilities:Visa

        2026-01-13 * Opening
            assets:Bank    = $100
            equity:opening

        2026/1/14 * Market  ; fruit
            expenses:Food  $8
            expenses:Home  2.00 USD
            assets:Bank

        2026-01-15 ! Card
            card         $30.00
            assets:Bank  -$30.00 = $60
        """
}

extension Household {
    func reading(
        of text: String,
        _ answers: [StatementAnswer] = []
    ) async throws -> ReadForeignBooksUseCase.Reading {
        let source = FakeForeignBooksSource(textsByPath: ["books": text])
        let readBooks = ReadForeignBooksUseCase(books: books, source: source)
        return try await readBooks.execute("books", currency: nil, answers: .init(answers)).get()
    }

    func foreignBooks(in text: String) async throws -> ForeignBooks {
        guard case .read(let foreign) = try await reading(of: text) else { throw NothingLeft() }
        return foreign
    }

    @discardableResult
    func moveIn(_ text: String, isDryRun: Bool = false) async throws -> MoveInOutcome {
        let foreign = try await foreignBooks(in: text)
        return try await MoveInUseCase(books: books).execute(foreign, isDryRun: isDryRun).get()
    }
}
