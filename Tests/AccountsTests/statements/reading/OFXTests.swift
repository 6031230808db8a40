import Testing

@testable import Accounts

struct OFXTests {
    @Test func readsSloppyOFXWithDatesAsWritten() throws {
        let statement = try read(
            """
            OFXHEADER:100
            ENCODING:ISO-8859-1
            <ofx><!-- <STMTTRN> --><STMTRS><CURDEF></CURDEF><ACCTID>1<BANKTRANLIST>
            <STMTTRN><DTPOSTED>20260301233000[-8:PST]<TRNAMT>-1,50
            <NAME>Salt & Pepper < Café<FITID></STMTTRN>
            <STMTTRN><DTPOSTED>20260302000000[+13]</DTPOSTED><TRNAMT>+2</TRNAMT>
            <NAME/><MEMO>A &amp; B&#233;
            <STMTTRN><DTPOSTED>20260303<TRNAMT>-3
            <NAME><![CDATA[<b> &amp;]]><BANKACCTTO><ACCTID>2</BANKACCTTO>
            </BANKTRANLIST><LEDGERBAL><BALAMT>9,00<DTASOF>20260304<AVAILBAL><BALAMT>1,00</ofx>
            """
        )

        #expect(statement.payees == ["Salt & Pepper < Café", "A & Bé", "<b> &amp;"])
        #expect(statement.dates == ["2026-03-01", "2026-03-02", "2026-03-03"])
        #expect(statement.amounts == [-150, 200, -300])
        #expect(statement.closingBalance?.amount == dollars(900))
        #expect(statement.isSettled)
    }

    @Test func takesTheDirectionFromTheTypeWhenNoAmountHasASign() throws {
        let file = ofx(
            OFXRow(day: 1, "5.00", "A", id: "1", tags: "<TRNTYPE>DEBIT"),
            OFXRow(day: 2, "9.00", "B", id: "2", tags: "<TRNTYPE>CREDIT")
        )

        #expect(try read(file).amounts == [-500, 900])
    }

    @Test func skipsAnOpeningBalanceThatIsListedAsATransaction() throws {
        let file = ofx(
            OFXRow(day: 1, "90", "Saldo anterior", id: ""),
            OFXRow(day: 2, "-1", "Tea", id: "a")
        )

        #expect(try read(file).payees == ["Tea"])
    }

    @Test func noticesThatAFileIsCutOff() throws {
        let whole = ofx(
            OFXRow(day: 1, "-1.00", "A", id: "1"),
            OFXRow(day: 2, "-25.00", "B", id: "2")
        )
        let insideAmount = try #require(whole.firstRange(of: "5.00")).lowerBound

        let statement = try read(String(whole[..<insideAmount]))

        #expect(statement.amounts == [-100])
        #expect(statement.reasons == [3: .unreadable(.cutOff)])
    }

    @Test func asksWhichAccount() throws {
        let first = ofx(OFXRow(day: 1, "-1", "A", id: "1"), account: "42")
        let second = ofx(OFXRow(day: 1, "-2", "B", id: "1"), account: "43")
        let file = first + second

        #expect(try read(file).offeredAnswers == [[.sourceAccount("42"), .sourceAccount("43")]])
        #expect(try read(file, .sourceAccount("43")).amounts == [-200])
        #expect(throws: AccountsError.statement(.unknownSourceAccount("4", known: ["42", "43"]))) {
            try read(file, .sourceAccount("4"))
        }
    }

    @Test func aCorrectionThatNamesNoKnownActionIsUnreadable() throws {
        let tags = "<CORRECTFITID>a<CORRECTACTION>MERGE"

        let statement = try read(ofx(OFXRow(day: 1, "-1", "Tea", id: "b", tags: tags)))

        #expect(statement.reasons == [2: .unreadable(.correction("MERGE"))])
    }
}
