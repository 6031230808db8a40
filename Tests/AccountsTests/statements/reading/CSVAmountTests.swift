import Testing

@testable import Accounts

/// How amounts are spelled, and which columns hold them.
struct CSVAmountTests {
    /// A column of cells, and their values in cents.
    struct Spelling {
        let cells: [String]
        let cents: [Int]
    }

    @Test(arguments: [
        Spelling(cells: ["-2,40", "7"], cents: [-240, 700]),
        Spelling(cells: ["-3.000", "1,5"], cents: [-300_000, 150]),
        Spelling(cells: ["-3,000", "1.5"], cents: [-300_000, 150]),
        Spelling(cells: [" -110.7 $", "$.23", "USD 4"], cents: [-11070, 23, 400]),
        Spelling(cells: ["($30.00)", "$(0.01)", "5.10-"], cents: [-3000, -1, -510]),
        Spelling(cells: ["−8\u{A0}450,00", "+1'200,5", "12,-"], cents: [-845_000, 120_050, 1200]),
        Spelling(cells: ["5.00 DR", "1,20,000.00 Cr"], cents: [-500, 12_000_000]),
        Spelling(cells: ["5.00", "9.00CR"], cents: [-500, 900]),
        Spelling(cells: ["（５．００）"], cents: [-500]),
    ])
    func readsEverySpellingWithOneMarkForTheColumn(spelling: Spelling) throws {
        let rows = spelling.cells.map { "2026-03-01\tShop\t\($0)\n" }

        let statement = try read("Date\tText\tAmount\n" + rows.joined())

        #expect(statement.amounts == spelling.cents)
        #expect(statement.isSettled)
    }

    @Test(arguments: [
        "1.005", "1,50", "1e3", "12 apples", "1.2.3", "#VALUE!", "99999999999999999999",
    ])
    func neverRoundsOrGuesses(cell: String) throws {
        let statement = try read(
            """
            Date;Text;Amount
            2026-03-01;A;-1.50
            2026-03-02;B;2.25
            2026-03-03;C;\(cell)
            """
        )

        #expect(statement.reasons[4] == .unreadable(.amount(cell)))
    }

    @Test func asksWhenNothingProvesTheMark() throws {
        let file = "Date;Text;Amount\n2026-03-01;Rent;-3.000"

        #expect(try read(file).offeredAnswers == [[.decimalMark(.point), .decimalMark(.comma)]])
        #expect(try read(file, .decimalMark(.comma)).amounts == [-300_000])
        #expect(try read(file, in: "JPY").amounts == [-3000])
    }

    @Test(arguments: [
        """
        Date,Text,Debit,Credit
        2026-03-01,A,5.00,
        2026-03-02,B,,9.00
        2026-03-03,C,1.00,0.00
        2026-03-04,D,-2.00,-
        """,
        """
        Date,Text,Paid in,Paid out
        2026-03-01,A,,-5.00
        2026-03-02,B,9,
        2026-03-03,C,,-1
        2026-03-04,D,,2
        """,
        """
        Date,Text,Debit,Credit
        2026-03-01,A,5,
        2026-03-02,B,,-9
        2026-03-03,C,1,
        2026-03-04,D,,-2
        """,
    ])
    func readsDebitAndCreditColumnsOfEitherSign(file: String) throws {
        try expectTheFourAmounts(in: file)
    }

    @Test(arguments: [
        """
        Tag;Text;Umsatz;S/H
        2026-03-01;A;5,00;S
        2026-03-02;B;9,00;H
        2026-03-03;C;1,00;S
        2026-03-04;D;2,00;H
        """,
        """
        20260301,Aa,Af,"5,00"
        20260302,Bb,Bij,9
        20260303,Cc,Af,1
        20260304,Dd,Bij,2
        """,
        """
        Debit,2026-03-01,Aa,-5.00
        Credit,2026-03-02,Bb,9
        Debit,2026-03-03,Cc,-1
        Debit,2026-03-04,Dd,2
        """,
    ])
    func takesTheDirectionFromWordsUnlessThereAreSigns(file: String) throws {
        try expectTheFourAmounts(in: file)
    }

    @Test(arguments: [
        """
        2026-03-01,Aa,,5.00,95
        2026-03-02,Bb,9.00,,104
        2026-03-03,Cc,,1.00,103
        2026-03-04,Dd,2.00,,105.00
        """,
        """
        2026-03-04,Dd,-95.00,2
        2026-03-03,Cc,-97,-1.00
        2026-03-02,Bb,-96,9
        2026-03-01,Aa,-105,-5
        """,
        """
        Date,Name,Amount,Fee,Balance
        2026-03-01,A,-5,0,5
        2026-03-02,B,10,1,14
        2026-03-03,C,-1,0,13
        2026-03-04,D,3,1,15
        """,
        """
        Date,Kind,Sum,Balance
        2026-03-01,Meno,5,5
        2026-03-02,Tulo,9,14
        2026-03-03,Meno,1,13
        2026-03-04,Tulo,2,15
        """,
    ])
    func letsTheBalanceShowTheColumns(file: String) throws {
        try expectTheFourAmounts(in: file)
    }

    @Test(arguments: [
        """
        Date,Name,Gross,Fee,Net
        2026-03-01,A,-5,0,-5
        2026-03-02,B,10,-1,9
        2026-03-03,C,-1,0,-1
        2026-03-04,D,2,0,2
        """,
        """
        Date,Name,Amount,Amount in USD
        2026-03-01,A,-4,-5
        2026-03-02,B,8,9
        2026-03-03,C,-1,-1
        2026-03-04,D,2,2
        """,
    ])
    func prefersTheNetAmountAndTheAccountsCurrency(file: String) throws {
        try expectTheFourAmounts(in: file)
    }

    @Test func anUnknownWordAmongDirectionsIsNotGuessedAt() throws {
        let statement = try read(
            """
            Date,Type,Amount
            2026-03-01,Debit,5
            2026-03-02,Credit,-9
            2026-03-03,Payment,-1
            """
        )

        #expect(statement.reasons[4] == .unreadable(.direction("Payment")))
    }

    @Test func asksWhichUnnamedColumnIsMoneyOut() throws {
        let file = "2026-03-01,Shop,5.00,\n2026-03-02,Wages,,9.00"

        let answers = try #require(try read(file).offeredAnswers.first)

        #expect(answers.map(\.text) == ["debit=3,credit=4", "debit=4,credit=3"])
        #expect(try read(file, answers[1]).amounts == [500, -900])
    }

    @Test(arguments: ["amount=zwei", "date=1,amount=4", "date,payee,-,amount"])
    func takesColumnsByHeadingNumberOrOrder(typed: String) throws {
        let file = "Wann,Wer,Eins,Zwei\n2026-03-01,Shop,-1.00,-2.00"

        #expect(try read(file, .columns(ColumnChoice(typed: typed))).amounts == [-200])
    }

    @Test func refusesAColumnThatTheFileLacks() throws {
        let file = "Wann,Wer,Eins,Zwei\n2026-03-01,Shop,-1.00,-2.00"
        let problem = StatementProblem.unknownColumn(
            "9",
            headings: ["Wann", "Wer", "Eins", "Zwei"]
        )

        #expect(throws: AccountsError.statement(problem)) {
            try read(file, .columns(ColumnChoice(typed: "amount=9")))
        }
    }

    @Test(arguments: [
        ("Date,Text,Amount\n2026-03-01,A,€5.00", "€"),
        ("Date,Text,Amount (GBP)\n2026-03-01,A,5.00", "GBP"),
        ("Date,Text,Amount,Currency\n2026-03-01,A,5.00,CHF", "CHF"),
        ("Currency,SEK\n" + csv("2026-03-01,A,5"), "SEK"),
    ])
    func refusesAnotherCurrency(file: String, found: String) {
        let problem = StatementProblem.otherCurrency(found: found, expected: .standard)

        #expect(throws: AccountsError.statement(problem)) { try read(file) }
    }

    private func expectTheFourAmounts(in file: String) throws {
        let statement = try read(file)

        #expect(statement.amounts == [-500, 900, -100, 200])
        #expect(statement.isSettled)
        #expect(statement.warnings.isEmpty)
    }
}
