import Testing

@testable import Accounts

/// When an import stops to ask, and what it remembers of the answers.
struct QuestionTests {
    let home: Household
    let dateOrders: [StatementAnswer] = [.dateOrder(.dmy), .dateOrder(.mdy)]
    let signs: [StatementAnswer] = [.invert(true), .invert(false)]
    let ambiguousDate = csv("01/02/2026,A,-1")
    let positivePurchases = csv("2026-03-01,A,5", "2026-03-02,B,6", "2026-03-03,Thanks,-11")

    init() async throws {
        home = try await .withAccounts()
        try await home.open("Visa", kind: .card)
    }

    @Test func aQuestionChangesNothing() async throws {
        #expect(try await home.question(about: ambiguousDate) == dateOrders)
        #expect(try await home.rows().isEmpty)
    }

    @Test func anAnswerIsRememberedUnlessTheNextFileProvesOtherwise() async throws {
        try await home.import(ambiguousDate, .dateOrder(.mdy))

        let ambiguousAgain = try await home.import(csv("03/04/2026,B,-1"))
        try await home.import(csv("13/04/2026,C,-1"))

        let dates = try await home.rows().map(\.date.description)
        #expect(ambiguousAgain.warnings == [.remembered(.dateOrder(.mdy))])
        #expect(dates == ["2026-04-13", "2026-03-04", "2026-01-02"])
    }

    @Test func anAnswerHoldsOnlyForItsAccountAndLayout() async throws {
        try await home.import(ambiguousDate, .dateOrder(.mdy))

        #expect(try await home.question(about: ambiguousDate, into: "Cash") == dateOrders)
        #expect(try await home.question(about: "Datum,Text,Betrag\n01/02/2026,A,-1") == dateOrders)
    }

    @Test func aCardWhosePurchasesArePositiveIsQuestioned() async throws {
        let cardHeading = "Date,Merchant,Amount\n2026-03-01,A,5"
        let negativeThanks = csv("2026-03-01,A,5", "2026-03-02,B,6", "2026-03-03,Thank you,-1")
        let onlyAPayment = csv("2026-02-01,Card payment,5")

        #expect(try await home.question(about: positivePurchases, into: "Visa") == signs)
        #expect(try await home.question(about: cardHeading) == signs)
        #expect(try await home.question(about: negativeThanks) == signs)
        #expect(try await home.question(about: onlyAPayment, into: "Visa").isEmpty)
        #expect(try await home.question(about: positivePurchases, into: "Bank").isEmpty)
    }

    @Test func reversedSignsAreRemembered() async throws {
        try await home.import(positivePurchases, into: "Visa", .invert(true))

        let next = try await home.import(csv("2026-03-09,Thanks,-4"), into: "Visa")

        #expect(next.total == dollars(400))
    }

    @Test func everyOneOfManyAccountsIsOfferedWithAPreview() async throws {
        let sections = (1...40).map { number in
            ofx(OFXRow(day: 1, "-1", "Shop \(number)", id: "a"), account: "\(number)")
        }

        let result = try await home.importResult(
            of: sections.joined(),
            ImportRequest(account: "Bank")
        )

        guard case .needsAnswer(let question) = result else { throw ImportStopped(result: result) }
        let lastChoice = "  --source-account 40\n      2026-03-01  -1.00  Shop 40"
        #expect(UnansweredQuestion(question).message.hasSuffix(lastChoice))
    }

    @Test func anUnreadableLineStopsEverythingUnlessItIsSkipped() async throws {
        let file = csv("2026-03-01,A,-1", "2026-03-02,B,oops")
        let line = SkippedLine(line: 3, reason: .unreadable(.amount("oops")))

        let result = try await home.importResult(of: file, ImportRequest(account: "Bank"))

        #expect(result == .hasUnreadableLines([line]))
        #expect(try await home.rows().isEmpty)
        #expect(try await home.import(file, skipping: true).skipped.last == line)
    }

    @Test func warnsWhenTheBanksBalanceIsNotTheBooks() async throws {
        func file(balance: Int) -> String {
            let ledger = "<LEDGERBAL><BALAMT>\(balance)<DTASOF>20260302"
            return ofx(OFXRow(day: 1, "-1", "A", id: "1"), after: ledger)
        }

        let agreeing = try await home.import(file(balance: 999))
        let differing = try await home.import(file(balance: 5))

        #expect(agreeing.warnings.isEmpty)
        #expect(differing.warningTexts.first?.contains("999.00 USD") == true)
    }

    @Test func amountsThatWouldOverflowAreRefused() async throws {
        let file = csv(rows: (1...20).map { "2026-03-01,A\($0),-9000000000000000.00" })

        await #expect(throws: AccountsError.tooLarge) { try await home.import(file) }
    }
}
