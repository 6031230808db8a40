import Testing

@testable import Accounts

struct OFXAndQIFTests {
    @Test func readsSloppyOFXWithDatesAsWritten() throws {
        let statement = try read(
            """
            OFXHEADER:100
            ENCODING:ISO-8859-1
            <ofx><!-- <STMTTRN> --><STMTRS><CURDEF></CURDEF><ACCTID>1<BANKTRANLIST>
            <STMTTRN><DTPOSTED>20260301233000[-8:PST]<TRNAMT>-1,50<NAME>Salt & Pepper < Café<FITID></STMTTRN>
            <STMTTRN><DTPOSTED>20260302000000[+13]</DTPOSTED><TRNAMT>+2</TRNAMT><NAME/><MEMO>A &amp; B&#233;
            <STMTTRN><DTPOSTED>20260303<TRNAMT>-3<NAME><![CDATA[<b> &amp;]]><BANKACCTTO><ACCTID>2</BANKACCTTO>
            </BANKTRANLIST><LEDGERBAL><BALAMT>9,00<DTASOF>20260304<AVAILBAL><BALAMT>1,00</ofx>
            """
        )
        #expect(statement.payees == ["Salt & Pepper < Café", "A & Bé", "<b> &amp;"])
        #expect(statement.dates == ["2026-03-01", "2026-03-02", "2026-03-03"])
        #expect(statement.amounts == [-150, 200, -300])
        #expect(statement.closingBalance?.amount == dollars(900) && statement.isSettled)
    }

    @Test func takesTheDirectionFromTheTypeWhenNoAmountHasASign() throws {
        let file = ofx(
            OFXRow(day: 1, "5.00", "A<TRNTYPE>DEBIT", id: "1"),
            OFXRow(day: 2, "9.00", "B<TRNTYPE>CREDIT", id: "2")
        )
        #expect(try read(file).amounts == [-500, 900])
    }

    @Test func noticesThatAFileIsCutOff() throws {
        let whole = ofx(
            OFXRow(day: 1, "-1.00", "A", id: "1"),
            OFXRow(day: 2, "-25.00", "B", id: "2")
        )
        let cut = try read(
            String(whole[..<(try #require(whole.firstRange(of: "5.00"))).lowerBound])
        )
        #expect(cut.amounts == [-100] && cut.reasons == [3: .unreadable(.cutOff)])
    }

    @Test func asksWhichAccount() throws {
        let file =
            ofx(OFXRow(day: 1, "-1", "A", id: "1"))
            + ofx(OFXRow(day: 1, "-2", "B", id: "1"), account: "43")
        #expect(try read(file).offeredAnswers == [[.sourceAccount("42"), .sourceAccount("43")]])
        #expect(try read(file, .sourceAccount("43")).amounts == [-200])
        #expect(throws: AccountsError.statement(.unknownSourceAccount("4", known: ["42", "43"]))) {
            try read(file, .sourceAccount("4"))
        }
    }

    @Test func readsQIFWithItsCategoriesAndSplits() throws {
        let statement = try read(
            """
            !Type:Cat
            NFood
            DThings to eat
            ^
            !Type:Bank
            D3/ 1'26
            T-1,010.00
            PMarket
            SFood
            $-1,000.00
            SHome
            $-10.00
            ^
            D3/13'26
            U-5.00
            PBus
            LTravel
            SOdd
            $-1.00
            """
        )
        #expect(
            statement.dates == ["2026-03-01", "2026-03-13"]
                && statement.amounts == [-101_000, -500]
        )
        #expect(statement.rows.map { $0.splits.map(\.category) } == [["Food", "Home"], []])
        #expect(
            statement.rows.last?.category == "Travel"
                && statement.warnings == [.splitsDropped(line: 14)]
        )
    }

    @Test func keepsTheAccountsOfAQIFApart() throws {
        let file = ["Cash", "Visa"].map {
            "!Account\nN\($0)\n^\n!Type:Bank\nD2026-03-01\nT-1\nP\($0) shop\n^\n"
        }
        .joined()
        #expect(
            try read(file).offeredAnswers == [[.sourceAccount("Cash"), .sourceAccount("Visa")]]
        )
        #expect(try read(file, .sourceAccount("visa")).payees == ["Visa shop"])
    }
}
