import Testing

@testable import Accounts

struct MT940Tests {
    @Test func readsMarksAndDaysAroundNewYear() throws {
        let statement = try read(
            """
            {1:F01BANK}{4:
            :20:1
            :25:42
            :60F:C261229EUR100,
            :61:2701011230RC1,5NTRFNONREF
            :61:2612310102DR12,NTRFNONREF//B7
            :61:270230RD000003,25N051NONREF
            :62F:C270301EUR89,75
            :86:About the statement
            -}
            """,
            in: "EUR"
        )

        #expect(statement.amounts == [-150, -1200, 325])
        #expect(statement.dates == ["2026-12-30", "2027-01-02", "2027-02-28"])
        #expect(statement.rows.map(\.bankID) == ["", "B7", ""])
        #expect(statement.isSettled)
    }

    @Test(arguments: [
        "166?00TRANSFER?20EREF+1?21SVWZ+Invo\n?22ice 7?32Corner Ba?3\n3kery",
        "/TRTP/SEPA/NAME/Corner Ba\nkery/REMI/Invoice 7/EREF/1",
        "/CNTP/XX01/BANK/Corner Bakery///REMI/USTD//Invoice 7/",
        "SEPA  IBAN: XX01  NAAM: Corner Bakery\nOMSCHRIJVING: Invoice 7  KENMERK: 1",
    ])
    func findsTheNameInStructuredText(text: String) throws {
        let statement = try read(":25:42\n:61:260301D4,20NTRFNONREF\n:86:\(text)\n-")

        #expect(statement.payees == ["Corner Bakery"])
        #expect(statement.rows.map(\.note) == ["Invoice 7"])
    }

    @Test func readsAnInterimReportWithoutItsExpectedEntries() throws {
        let statement = try read(
            """
            :20:1
            :25:42
            :34F:USDD0,
            :13D:2603141200+0100
            :61:260314D4,20NMSCNONREF
            :86:Bakery
            :61:260315ED9,NMSCNONREF
            :90D:1USD4,20
            -
            """
        )

        #expect(statement.amounts == [-420])
        #expect(statement.reasons == [7: .notPosted("ED")])
    }

    @Test func asksWhichOfSeveralAccounts() throws {
        let text = ":20:1\n:25:A\n:61:260301D1,NTRF\n-\n:20:2\n:25:B\n:61:260301C2,NTRF\n-"

        #expect(try read(text).offeredAnswers == [[.sourceAccount("A"), .sourceAccount("B")]])
        #expect(try read(text, .sourceAccount("B")).amounts == [200])
    }

    @Test func noticesAFileThatIsCutOff() throws {
        let statement = try read(":25:42\n:60F:C260301USD1,\n:61:260301D1,NTRF")

        #expect(statement.reasons == [3: .unreadable(.cutOff)])
    }

    @Test func neverReadsAPartOfAnAmount() throws {
        let statement = try read(":25:42\n:61:260301D1.234,50NTRF\n:61:260301D1,NTRF")

        #expect(statement.amounts == [-100])
        #expect(!statement.isSettled)
    }
}
