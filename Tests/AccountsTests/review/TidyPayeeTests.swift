import TestSupport
import Testing

@testable import Accounts

struct TidyPayeeTests {
    let home: Household
    let statement = csv("2026-03-01,AMZN Mktp US*FL7ZCK,-20", "2026-03-02,Bakery,-3")

    init() async throws {
        home = try await .withAccounts()
    }

    @discardableResult
    private func rule(
        _ text: String,
        category: String = "",
        payee: String = ""
    ) async throws -> AddRuleUseCase.Outcome {
        let draft = RuleDraft(text: text, category: category, payee: payee)
        return try await AddRuleUseCase(books: home.books).execute(draft, consent: []).done().value
    }

    @Test(arguments: [true, false])
    func aRenamedRowKeepsItsTextAndComesOnlyOnce(isRuleFirst: Bool) async throws {
        if isRuleFirst {
            try await rule("amzn", payee: "Amazon")
        }
        try await home.import(statement)
        try await rule("amzn", payee: "Amazon")

        #expect(try await home.payeesOldestFirst() == ["Amazon", "Bakery"])
        #expect(try await home.rows().last?.originalPayee == "AMZN Mktp US*FL7ZCK")
        #expect(try await home.rows(FilterDraft(search: "amazon fl7zck")).count == 1)

        let otherFormat = "!Type:Bank\nD2026-03-01\nT-20\nPAMZN Mktp US*FL7ZCK\n^\n"
        for text in [statement, otherFormat, try await home.export(.csv)] {
            #expect(try await home.import(text).imported == 0)
        }
    }

    @Test func renamedRowsAreStillFoundAsATransfer() async throws {
        try await rule("tfr", payee: "Saving")
        try await home.import(csv("2026-03-01,TFR OUT 1,-50"))
        try await home.import(csv("2026-03-02,TFR IN 2,50"), into: "Cash")

        #expect(try await home.likelyTransfers().map(\.sent.payee) == ["Saving"])
    }

    @Test func aCategoryRuleFitsTheBanksTextOrTheTidyName() async throws {
        try await rule("amzn", payee: "Amazon")
        try await rule("bakery", payee: "Bread shop")
        try await rule("amazon", category: "Shopping")
        try await home.import(statement)

        #expect(try await rule("bakery", category: "Food").filled == 1)
        #expect(try await home.rows().map(\.category) == ["Food", "Shopping"])
    }

    @Test func aNameThatTheUserGaveStaysButAnEarlierRulesDoesNot() async throws {
        try await home.import(csv("2026-03-01,AMZN 1,-1", "2026-03-02,AMZN 2,-2"))
        try await rule("amzn", payee: "Amazn")
        try await home.edit(1, TransactionDraft(payee: "Present for Ann"))

        #expect(try await rule("amzn", payee: "Amazon").renamed == 1)
        #expect(try await home.payeesOldestFirst() == ["Present for Ann", "Amazon"])
    }

    @Test func aShorterRuleLeavesWhatALongerOneNamed() async throws {
        try await home.import(csv("2026-03-01,UBER *EATS,-1", "2026-03-02,UBER *TRIP,-2"))
        try await rule("uber *eats", payee: "Uber Eats")
        try await rule("uber", payee: "Uber")

        #expect(try await home.payeesOldestFirst() == ["Uber Eats", "Uber"])
    }

    @Test func aReplacedRuleKeepsThePartThatIsLeftOut() async throws {
        try await rule("amzn", category: "Shopping")
        try await rule("AMZN", payee: "Amazon")

        let added = try await home.add("-1", "amzn 12")

        #expect(
            [added.payee, added.originalPayee, added.category] == ["Amazon", "amzn 12", "Shopping"]
        )
    }

    @Test func undoBringsTheBanksTextBack() async throws {
        try await home.import(statement)
        let before = try await home.rows()
        try await rule("amzn", category: "Shopping", payee: "Amazon")

        let label = try await home.undo()

        #expect(
            label.hasSuffix("payee Amazon, Shopping, which filled 1 uncategorised and renamed 1")
        )
        #expect(try await home.rows() == before)
    }

    @Test func aRuleMustGiveSomethingAndAPayeeIsNoCategory() async throws {
        await #expect(throws: AccountsError.review(.emptyRule)) {
            try await rule("amzn", payee: " ")
        }

        try await rule("amzn", payee: "Amazon")
        #expect(try await home.usingPorts { try $0.categories.all() } == [])
    }

    @Test func theTrieFindsWhatAPlainSearchFinds() {
        var generator = SeededGenerator(seed: 20)
        func text(upTo length: Int) -> String {
            let count = Int.random(in: 1...length, using: &generator)
            return String(
                (0..<count).compactMap { _ in "abABéÉ ".randomElement(using: &generator) }
            )
        }

        for _ in 0..<200 {
            let patterns = (0..<8).map { _ in text(upTo: 4) }
            let payee = text(upTo: 10)
            let expected = patterns.firstIndex { payee.lowercased().contains($0.lowercased()) }
            #expect(PatternTrie(patterns).firstPattern(in: payee) == expected)
        }
    }
}
