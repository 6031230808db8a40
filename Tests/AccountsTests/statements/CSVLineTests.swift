import Testing

@testable import Accounts

struct CSVLineTests {
    @Test func readsASpreadsheetsDayNumbersOnlyInAColumnWithoutDates() throws {
        let numbered = try read("Date,Text,Amount\n46082,Rent,-45000\n46083.75,Tea,-2")
        #expect(
            numbered.dates == ["2026-03-01", "2026-03-02"]
                && numbered.amounts == [-4_500_000, -200]
        )
        #expect(numbered.warnings.contains(.spreadsheetNumber("46082", as: "2026-03-01")))
        let mixed = try read(csv("46025,Rent,-45", "13/03/2026,Tea,-2"))
        #expect(mixed.reasons[2] == .unreadable(.date("46025")))
    }

    @Test func readsExponentsOnlyUnderAHeadingForMoney() throws {
        let amounts = ["-1.23456E+03", "2.5e+03", "5.0E-02", "4.20E+00"].map {
            "2026-03-13,1.23457E+09,Tea,\($0)\n"
        }
        let statement = try read("Date,Ref,Text,Amount\n" + amounts.joined())
        #expect(statement.amounts == [-123_456, 250_000, 5, 420] && statement.isSettled)
        #expect(statement.warnings == [.spreadsheetNumber("-1.23456E+03", as: "-1234.56")])
    }

    @Test func accountsForEveryLine() throws {
        let statement = try read(
            """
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
            """,
            in: "EUR"
        )
        #expect(statement.rows.map { [$0.payee, $0.note] } == [["Total", "Diesel Säule 4"]])
        #expect(
            statement.reasons == [
                1: .text, 2: .header, 3: .summary, 5: .continuation(of: 4), 6: .header,
                7: .notPosted("Vorgemerkt"),
                8: .summary, 9: .summary, 10: .text,
            ]
        )
        #expect(statement.warnings.isEmpty)
    }

    @Test(arguments: [
        ("2026-02-31,Total,-1.00", SkippedLine.Flaw.date("2026-02-31")), (",Shop,-1.00", .date("")),
        ("2026-03-03,Shop,", .amount("")), ("2026-03-03,Rent,-1,200.00", .columns),
        ("2026-03-03;Shop;-1.00", .columns),
        ("2026-03-03,Shop, Inc,-1.00", .columns), ("2026-03-03,Shop,-1.00 EUR", .currency("EUR")),
    ])
    func aBrokenTransactionIsNeverPassedOver(line: String, flaw: SkippedLine.Flaw) throws {
        #expect(
            try read(csv("2026-03-01,A,-1.00", "2026-03-02,B,-2.00", line)).reasons[4]
                == .unreadable(flaw)
        )
    }

    @Test func decidesTheDateOrderOnceForTheFile() throws {
        #expect(
            try read(csv("01/02/2026,A,-1", "19/02/2026,B,-1")).dates == [
                "2026-02-01", "2026-02-19",
            ]
        )
        #expect(
            try read(csv("01/02/2026,A,-1")).offeredAnswers == [
                [.dateOrder(.dmy), .dateOrder(.mdy)]
            ]
        )
        #expect(
            try read(csv("13/02/2026,A,-1", "14/02/2026,B,-1", "02/15/2026,C,-1")).reasons[4]
                == .unreadable(.date("02/15/2026"))
        )
    }

    @Test func putsANewestFirstFileInOrderAndChecksItsBalances() throws {
        let file =
            "Date,Text,Amount,Balance\n2026-03-01,C,-3,4\n2026-03-01,B,-2,7\n2026-03-01,A,-1,9"
        #expect(try read(file).payees == ["A", "B", "C"])
        #expect(try read(file).warnings.isEmpty)
        #expect(
            try read(file + "\n2026-02-27,Z,-1,50").warnings == [
                .runningBalanceBreaks(count: 1, firstLine: 4)
            ]
        )
        let summed = csv(",Opening balance,10.00", "2026-03-01,A,-1.00", ",Closing balance,7.00")
        #expect(try read(summed).warnings == [.closingBalanceDiffers(by: dollars(200))])
    }

    @Test(arguments: ["n/a,Shop,-1.00", "2026-03-01,Shop,oops", "2026-03-01,Shop,"])
    func aBrokenFirstRowIsNoPreamble(line: String) throws {
        #expect(
            try read(line + "\n2026-03-02,Bus,-2.00\n2026-03-03,Tea,-3.00").skipped.map(
                \.isUnreadable
            ) == [true]
        )
    }

    @Test func aMonthWithoutTransactionsGivesNone() throws {
        let statement = try read("Statement of,31.03.2026,-12.00\n" + csv())
        #expect(statement.rows.isEmpty && statement.isSettled)
    }

    @Test func takesThePayeeFromTheMostTellingHeading() throws {
        let file =
            "Details,Date,Extra description,Description,Amount\nDEBIT,2026-03-01,More,Shop,-1"
        #expect(try read(file).payees == ["Shop"])
        #expect(
            try read("Date,Payer,Payee,Amount\n2026-03-01,Me,Shop,-1\n2026-03-02,Firm,Me,2").payees
                == ["Shop", "Firm"]
        )
    }

    @Test func leavesOutADatedTotal() throws {
        #expect(
            try read(csv("2026-03-01,A,-1.00", "2026-03-02,B,-2.00", "2026-03-31,Total,-3.00"))
                .amounts == [-100, -200]
        )
    }

    @Test func knowsAnotherCodePageByItsHeader() throws {
        #expect(
            try read("Datum;Pøíjemce;Popis;Èástka\n13.03.2026;x;Kvìtináøství;-1,00").payees == [
                "Květinářství"
            ]
        )
    }

    @Test func readsAHeaderThatItDoesNotKnow() throws {
        let statement = try read("Ημέρα;Αιτία;Ποσό\n13/03/2026;Φούρνος;-1,50")
        #expect(
            statement.payees == ["Φούρνος"] && statement.amounts == [-150]
                && statement.reasons == [1: .header]
        )
    }

    @Test(arguments: ["Dear diary", "name,age\nAda,36", "{\"a\": 1}"])
    func refusesWhatIsNoStatement(text: String) {
        #expect(throws: AccountsError.statement(.noTransactions)) { try read(text) }
    }
}
