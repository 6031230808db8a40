import Testing

@testable import Accounts

/// What each line of a CSV file is taken for.
struct CSVLineTests {
    @Test func readsASpreadsheetsDayNumbers() throws {
        let statement = try read("Date,Text,Amount\n46082,Rent,-45000\n46083.75,Tea,-2")

        #expect(statement.dates == ["2026-03-01", "2026-03-02"])
        #expect(statement.amounts == [-4_500_000, -200])
        #expect(statement.warnings.contains(.spreadsheetNumber("46082", as: "2026-03-01")))
    }

    @Test func aDayNumberAmongDatesIsUnreadable() throws {
        let statement = try read(csv("46025,Rent,-45", "13/03/2026,Tea,-2"))

        #expect(statement.reasons[2] == .unreadable(.date("46025")))
    }

    @Test func readsExponentsOnlyUnderAHeadingForMoney() throws {
        let amounts = ["-1.23456E+03", "2.5e+03", "5.0E-02", "4.20E+00"]
        let rows = amounts.map { "2026-03-13,1.23457E+09,Tea,\($0)\n" }

        let statement = try read("Date,Ref,Text,Amount\n" + rows.joined())

        #expect(statement.amounts == [-123_456, 250_000, 5, 420])
        #expect(statement.isSettled)
        #expect(statement.warnings == [.spreadsheetNumber("-1.23456E+03", as: "-1234.56")])
    }

    @Test func accountsForEveryLine() throws {
        let file = """
            Account 7;01.03.2026;31.03.2026;1.000,00
            Buchungstag;Empfänger;Verwendungszweck;Betrag;Status
            01.03.2026;Anfangssaldo;;100,00;
            13.03.2026;Total;Diesel;-40,00;
            ;;Säule 4;;
            Buchungstag;Empfänger;Verwendungszweck;Betrag;Status
            14.03.2026;Kino;;-9,00;Vorgemerkt
            ;Summe;;-40,00;
            ;Endsaldo;;60,00;
            Alle Angaben ohne Gewähr
            """

        let statement = try read(file, in: "EUR")

        let expectedReasons: [Int: SkippedLine.Reason] = [
            1: .text,
            2: .header,
            3: .summary,
            5: .continuation(of: 4),
            6: .header,
            7: .notPosted("Vorgemerkt"),
            8: .summary,
            9: .summary,
            10: .text,
        ]
        #expect(statement.reasons == expectedReasons)
        #expect(statement.payees == ["Total"])
        #expect(statement.rows.first?.note == "Diesel Säule 4")
        #expect(statement.warnings.isEmpty)
    }

    @Test(arguments: [
        ("2026-02-31,Total,-1.00", SkippedLine.Flaw.date("2026-02-31")),
        (",Shop,-1.00", .date("")),
        ("2026-03-03,Shop,", .amount("")),
        ("2026-03-03,Rent,-1,200.00", .columns),
        ("2026-03-03;Shop;-1.00", .columns),
        ("2026-03-03,Shop, Inc,-1.00", .columns),
        ("2026-03-03,Shop,-1.00 EUR", .currency("EUR")),
    ])
    func aBrokenTransactionIsNeverPassedOver(line: String, flaw: SkippedLine.Flaw) throws {
        let statement = try read(csv("2026-03-01,A,-1.00", "2026-03-02,B,-2.00", line))

        #expect(statement.reasons[4] == .unreadable(flaw))
    }

    @Test func decidesTheDateOrderOnceForTheFile() throws {
        let proven = try read(csv("01/02/2026,A,-1", "19/02/2026,B,-1"))
        let ambiguous = try read(csv("01/02/2026,A,-1"))
        let mixed = try read(csv("13/02/2026,A,-1", "14/02/2026,B,-1", "02/15/2026,C,-1"))

        #expect(proven.dates == ["2026-02-01", "2026-02-19"])
        #expect(ambiguous.offeredAnswers == [[.dateOrder(.dmy), .dateOrder(.mdy)]])
        #expect(mixed.reasons[4] == .unreadable(.date("02/15/2026")))
    }

    @Test func putsANewestFirstFileInOrderAndChecksItsBalances() throws {
        let file = """
            Date,Text,Amount,Balance
            2026-03-01,C,-3,4
            2026-03-01,B,-2,7
            2026-03-01,A,-1,9
            """

        let whole = try read(file)
        let withGap = try read(file + "\n2026-02-27,Z,-1,50")

        #expect(whole.payees == ["A", "B", "C"])
        #expect(whole.warnings.isEmpty)
        #expect(withGap.warnings == [.runningBalanceBreaks(count: 1, firstLine: 4)])
    }

    @Test func checksTheRowsAgainstTheOpeningAndClosingBalance() throws {
        let file = csv(",Opening balance,10.00", "2026-03-01,A,-1.00", ",Closing balance,7.00")

        #expect(try read(file).warnings == [.closingBalanceDiffers(by: dollars(200))])
    }

    @Test(arguments: ["n/a,Shop,-1.00", "2026-03-01,Shop,oops", "2026-03-01,Shop,"])
    func aBrokenFirstRowIsNoPreamble(line: String) throws {
        let statement = try read(line + "\n2026-03-02,Bus,-2.00\n2026-03-03,Tea,-3.00")

        #expect(statement.skipped.map(\.isUnreadable) == [true])
    }

    @Test func aMonthWithoutTransactionsGivesNone() throws {
        let statement = try read("Statement of,31.03.2026,-12.00\n" + csv())

        #expect(statement.rows.isEmpty)
        #expect(statement.isSettled)
    }

    @Test func takesThePayeeFromThePlainestHeading() throws {
        let statement = try read(
            """
            Details,Date,Extra description,Description,Amount
            DEBIT,2026-03-01,More,Shop,-1
            """
        )

        #expect(statement.payees == ["Shop"])
    }

    @Test func skipsARowWhoseAmountIsOnlyHeld() throws {
        let statement = try read(
            """
            Date,Payee,Amount,Reserved amount,Balance
            2026-03-13,Tea,-1.00,,49.00
            2026-03-14,Bus,-2.00,,47.00
            2026-03-15,Soup,,-6.00,
            """
        )

        #expect(statement.payees == ["Tea", "Bus"])
        #expect(statement.skipped.last?.reason == .notPosted("Reserved amount"))
    }

    @Test func takesThePayerForMoneyIn() throws {
        let statement = try read(
            """
            Date,Payer,Payee,Amount
            2026-03-01,Me,Shop,-1
            2026-03-02,Firm,Me,2
            """
        )

        #expect(statement.payees == ["Shop", "Firm"])
    }

    @Test func leavesOutADatedTotal() throws {
        let file = csv("2026-03-01,A,-1.00", "2026-03-02,B,-2.00", "2026-03-31,Total,-3.00")

        #expect(try read(file).amounts == [-100, -200])
    }

    @Test(arguments: [
        ("Datum;Pøíjemce;Popis;Èástka\n13.03.2026;x;Kvìtináøství;-1,00", "Květinářství"),
        ("Äàòà;Îïèñàíèå;Ñóììà\n13.03.2026;¨ëêà ¹1;-1,00", "Ёлка №1"),
        ("Data;Opis;Kwota\n13.03.2026;Wp³ata;-1,00", "Wpłata"),
    ])
    func knowsAnotherCodePageByItsWords(file: String, payee: String) throws {
        #expect(try read(file).payees == [payee])
    }

    @Test func readsAHeaderThatItDoesNotKnow() throws {
        let statement = try read("Ημέρα;Αιτία;Ποσό\n13/03/2026;Φούρνος;-1,50")

        #expect(statement.payees == ["Φούρνος"])
        #expect(statement.amounts == [-150])
        #expect(statement.reasons == [1: .header])
    }

    @Test(arguments: ["Dear diary", "name,age\nAda,36"])
    func refusesWhatIsNoStatement(text: String) {
        #expect(throws: AccountsError.statement(.noTransactions)) { try read(text) }
    }

    @Test(arguments: [
        ("Datum;Empfänger;Betrag\n13.03.2026;Shop;-1,00", "csv datum|empfanger|betrag"),
        ("2026-03-13,Shop,,-1.00", "csv date|text||number"),
    ])
    func theKeysThatAnswersAreStoredUnderNeverChange(file: String, key: String) throws {
        #expect(try statementFile(file).layout == key)
    }
}
