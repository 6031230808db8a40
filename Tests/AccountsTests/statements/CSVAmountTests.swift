import Testing

@testable import Accounts

struct CSVAmountTests {
    @Test(arguments: [
        (["-2,40", "7"], [-240, 700]), (["-3.000", "1,5"], [-300_000, 150]),
        (["-3,000", "1.5"], [-300_000, 150]),
        ([" -110.7 $", "$.23", "USD 4"], [-11070, 23, 400]),
        (["($30.00)", "$(0.01)", "5.10-"], [-3000, -1, -510]),
        (["−8\u{A0}450,00", "+1'200,5", "12,-"], [-845_000, 120_050, 1200]),
        (["5.00 DR", "1,20,000.00 Cr"], [-500, 12_000_000]), (["5.00", "9.00CR"], [-500, 900]),
        (["（５．００）"], [-500]),
    ])
    func readsEverySpellingWithOneMarkForTheColumn(cells: [String], amounts: [Int]) throws {
        let statement = try read(
            "Date\tText\tAmount\n" + cells.map { "2026-03-01\tShop\t\($0)\n" }.joined()
        )
        #expect(statement.amounts == amounts)
        #expect(statement.isSettled)
    }

    @Test(arguments: [
        "1.005", "1,50", "1e3", "12 apples", "1.2.3", "#VALUE!", "99999999999999999999",
    ])
    func neverRoundsOrGuesses(cell: String) throws {
        let statement = try read(
            "Date;Text;Amount\n2026-03-01;A;-1.50\n2026-03-02;B;2.25\n2026-03-03;C;\(cell)"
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
        "Date,Text,Debit,Credit\n2026-03-01,A,5.00,\n2026-03-02,B,,9.00\n2026-03-03,C,1.00,0.00\n2026-03-04,D,-2.00,-",
        "Date,Text,Paid in,Paid out\n2026-03-01,A,,-5.00\n2026-03-02,B,9,\n2026-03-03,C,,-1\n2026-03-04,D,,2",
        "Date,Text,Debit,Credit\n2026-03-01,A,5,\n2026-03-02,B,,-9\n2026-03-03,C,1,\n2026-03-04,D,,-2",
        "Tag;Text;Umsatz;S/H\n2026-03-01;A;5,00;S\n2026-03-02;B;9,00;H\n2026-03-03;C;1,00;S\n2026-03-04;D;2,00;H",
        "20260301,Aa,Af,\"5,00\"\n20260302,Bb,Bij,9\n20260303,Cc,Af,1\n20260304,Dd,Bij,2",
        "Debit,2026-03-01,Aa,-5.00\nCredit,2026-03-02,Bb,9\nDebit,2026-03-03,Cc,-1\nDebit,2026-03-04,Dd,2",
        "2026-03-01,Aa,,5.00,95\n2026-03-02,Bb,9.00,,104\n2026-03-03,Cc,,1.00,103\n2026-03-04,Dd,2.00,,105.00",
        "2026-03-04,Dd,-95.00,2\n2026-03-03,Cc,-97,-1.00\n2026-03-02,Bb,-96,9\n2026-03-01,Aa,-105,-5",
        "Date,Name,Gross,Fee,Net\n2026-03-01,A,-5,0,-5\n2026-03-02,B,10,-1,9\n2026-03-03,C,-1,0,-1\n2026-03-04,D,2,0,2",
        "Date,Name,Amount,Fee,Balance\n2026-03-01,A,-5,0,5\n2026-03-02,B,10,1,14\n2026-03-03,C,-1,0,13\n2026-03-04,D,3,1,15",
        "Date,Kind,Sum,Balance\n2026-03-01,Meno,5,5\n2026-03-02,Tulo,9,14\n2026-03-03,Meno,1,13\n2026-03-04,Tulo,2,15",
        "Date,Name,Amount,Amount in USD\n2026-03-01,A,-4,-5\n2026-03-02,B,8,9\n2026-03-03,C,-1,-1\n2026-03-04,D,2,2",
    ])
    func findsTheAmountsAndTheirDirection(file: String) throws {
        let statement = try read(file)
        #expect(statement.amounts == [-500, 900, -100, 200])
        #expect(statement.isSettled && statement.warnings.isEmpty)
    }

    @Test func anUnknownWordAmongDirectionsIsNotGuessedAt() throws {
        let file =
            "Date,Type,Amount\n2026-03-01,Debit,5\n2026-03-02,Credit,-9\n2026-03-03,Payment,-1"
        #expect(try read(file).reasons[4] == .unreadable(.direction("Payment")))
    }

    @Test func asksWhichUnnamedColumnIsMoneyOut() throws {
        let file = "2026-03-01,Shop,5.00,\n2026-03-02,Wages,,9.00"
        let answers = try #require(try read(file).offeredAnswers.first)
        #expect(answers.map(\.text) == ["debit=3,credit=4", "debit=4,credit=3"])
        #expect(try read(file, answers[1]).amounts == [500, -900])
    }

    @Test func takesColumnsByHeadingNumberOrOrder() throws {
        let file = "Wann,Wer,Eins,Zwei\n2026-03-01,Shop,-1.00,-2.00"
        for typed in ["amount=zwei", "date=1,amount=4", "date,payee,-,amount"] {
            #expect(try read(file, .columns(ColumnChoice(typed: typed))).amounts == [-200])
        }
        #expect(
            throws: AccountsError.statement(
                .unknownColumn("9", headings: ["Wann", "Wer", "Eins", "Zwei"])
            )
        ) {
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
        #expect(throws: AccountsError.statement(.otherCurrency(found: found, expected: .standard)))
        { try read(file) }
    }
}
