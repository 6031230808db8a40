import Testing

@testable import Accounts

struct QuestionTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
        try await home.open("Visa", kind: .card)
    }

    @Test func anAnswerIsRememberedForThatAccountAndLayoutUnlessTheFileProvesOtherwise()
        async throws
    {
        let (file, orders) = (
            csv("01/02/2026,A,-1"), [StatementAnswer.dateOrder(.dmy), .dateOrder(.mdy)]
        )
        #expect(try await home.question(about: file) == orders)
        #expect(try await home.rows().isEmpty)
        try await home.import(file, .dateOrder(.mdy))
        #expect(
            try await home.import(csv("03/04/2026,B,-1")).warnings == [
                .remembered(.dateOrder(.mdy))
            ]
        )
        try await home.import(csv("13/04/2026,C,-1"))
        #expect(
            try await home.rows().map(\.date.description) == [
                "2026-04-13", "2026-03-04", "2026-01-02",
            ]
        )
        #expect(try await home.question(about: file, into: "Cash") == orders)
        #expect(try await home.question(about: "Datum,Text,Betrag\n01/02/2026,A,-1") == orders)
    }

    @Test func aCardWhosePurchasesArePositiveIsQuestioned() async throws {
        let (file, signs) = (
            csv("2026-03-01,A,5", "2026-03-02,B,6", "2026-03-03,Thanks,-11"),
            [StatementAnswer.invert(true), .invert(false)]
        )
        #expect(try await home.question(about: file, into: "Visa") == signs)
        #expect(try await home.question(about: "Date,Merchant,Amount\n2026-03-01,A,5") == signs)
        #expect(
            try await home.question(
                about: csv("2026-03-01,A,5", "2026-03-02,B,6", "2026-03-03,Thank you,-1")
            ) == signs
        )
        #expect(
            try await home.question(about: csv("2026-02-01,Card payment,5"), into: "Visa") == []
        )
        try await home.import(file, into: "Visa", .invert(true))
        #expect(
            try await home.import(csv("2026-03-09,Thanks,-4"), into: "Visa").total == dollars(400)
        )
        #expect(try await home.question(about: file) == [])
    }

    @Test func anUnreadableLineStopsEverythingUnlessItIsSkipped() async throws {
        let (file, line) = (
            csv("2026-03-01,A,-1", "2026-03-02,B,oops"),
            SkippedLine(line: 3, reason: .unreadable(.amount("oops")))
        )
        await #expect(throws: ImportStopped(result: .hasUnreadableLines([line]))) {
            try await home.import(file)
        }
        #expect(try await home.rows().isEmpty)
        #expect(try await home.import(file, skipping: true).skipped.last == line)
    }

    @Test func warnsWhenTheBanksBalanceIsNotTheBooks() async throws {
        let file = {
            ofx(
                OFXRow(day: 1, "-1", "A", id: "1"),
                after: "<LEDGERBAL><BALAMT>\($0 as Int)<DTASOF>20260302"
            )
        }
        #expect(try await home.import(file(999)).warnings.isEmpty)
        #expect(
            try await home.import(file(5)).warnings.map(\.text).first?.contains("999.00 USD")
                == true
        )
    }

    @Test func amountsThatWouldOverflowAreRefused() async throws {
        let file = csv(
            (1...20).map { "2026-03-01,A\($0),-9000000000000000.00" }.joined(separator: "\n")
        )
        await #expect(throws: AccountsError.tooLarge) { try await home.import(file) }
    }
}
