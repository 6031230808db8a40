import Testing

@testable import Accounts

/// Dates, amounts and letters that few banks write.
struct RareSpellingTests {
    @Test(arguments: [
        "2026:03:04", "20260304120000[0:GMT]", "2026년 3월 4일", "115/03/04", "04.03.2026",
    ])
    func readsADate(text: String) throws {
        let statement = try read(csv("\(text),Tea,-1.00", "\(text),Bus,-2.00"))

        #expect(statement.dates == ["2026-03-04", "2026-03-04"])
        #expect(statement.isSettled)
    }

    @Test func takesAMissingYearFromThePeriod() throws {
        let file = "Period,16/12/2025 - 15/01/2026\n" + csv("29/12,Tea,-1.00", "03/01,Bus,-2.00")

        #expect(try read(file).dates == ["2025-12-29", "2026-01-03"])
    }

    @Test func thePeriodShowsTheOrderOfTheDates() throws {
        let statement = try read("Period,03/01/2026 - 03/31/2026\n" + csv("03/04/2026,Tea,-1.00"))

        #expect(statement.dates == ["2026-03-04"])
        #expect(statement.isSettled)
    }

    @Test func aRememberedOrderBeatsAPresumedOne() async throws {
        let home = try await Household.withAccounts(.fake)
        try await home.import(csv("03.04.2026,Tea,-1.00"), .dateOrder(.mdy))

        let outcome = try await home.import(csv("03.05.2026,Bus,-2.00"))

        #expect(outcome.preview.map(\.date.description) == ["2026-03-05"])
    }

    @Test(arguments: ["\"-4.20\"\t", "د.إ.\u{200F}-4.20", "-4.20 руб."])
    func readsAnAmount(cell: String) throws {
        let file = "Date,Text,Amount,Note\n2026-03-13,Tea,\(cell),x"

        #expect(try read(file).amounts == [-420])
    }

    @Test func readsEveryLetterOfACodePage() throws {
        #expect(
            try read("Äàòà;Îïèñàíèå;Ñóììà\n13.03.2026;¥àíîê Âî¢ê;-1,00").payees == ["Ґанок Воўк"]
        )
    }

    @Test func aLostQuoteMakesNoSecondAccount() throws {
        let file = "Account,Date,Amount\n\"A1\",2026-03-13,-1\nA1\",2026-03-14,-2"

        #expect(try read(file).isSettled)
    }

    @Test func readsQuickensYearOfOneDigit() throws {
        #expect(try read("!Type:Bank\nD 3/13' 7\nT-1\nPTea\n^").dates == ["2007-03-13"])
    }

    @Test func anotherAccountsCardRaisesNoDoubt() throws {
        let bank = "!Account\nNBank\n^\n!Type:Bank\nD2026-03-01\nT5\nPAda\n^\n"
        let card = "!Account\nNVisa\n^\n!Type:CCard\nD2026-03-01\nT5\nPShop\n^\n"

        #expect(try read(bank + card, .sourceAccount("Bank")).signs == .unconfirmed)
        #expect(try read(bank + card, .sourceAccount("Visa")).signs == .unconfirmedOnCard)
    }

    @Test func convertsAForeignOFXAmountAtItsRate() throws {
        let rate = "<CURRATE>1.085<CURSYM>EUR"
        let file = ofx(
            OFXRow(day: 1, "-10.10", "Inn", id: "a", tags: "<CURRENCY>\(rate)</CURRENCY>"),
            OFXRow(day: 2, "-20.00", "Bus", id: "b", tags: "<ORIGCURRENCY>\(rate)</ORIGCURRENCY>")
        )

        #expect(try read(file).amounts == [-1096, -2000])
        #expect(try read(file).warnings == [.converted(count: 1)])
    }
}
