import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct TransactionTests {
    let home: Household

    init() async throws { home = try await .withAccounts() }

    @Test func categoriesIgnoreCaseAndANearMissNeedsConsent() async throws {
        try await home.add("-1", category: "Épicerie")
        #expect(try await home.add("-1", category: "éPICERIE").category == "Épicerie")
        await #expect(
            throws: Unanswered(.nearMisses([NearMiss(typed: "epicerie", meant: "Épicerie")]))
        ) {
            try await home.add("-1", category: "epicerie")
        }
        #expect(
            try await home.add("-1", category: "epicerie", consent: .newCategory).category
                == "epicerie"
        )
    }

    @Test func aKnownPayeeProposesItsLastCategory() async throws {
        try await home.add("-1", "Deli", category: "Food")
        try await home.add("-1", "Deli", category: "Lunch")
        try await home.add("-1", "Deli")
        let suggestions = try await GetSuggestionsUseCase(books: home.books).execute()
            .get()
        #expect(suggestions.category(for: "deli") == "Lunch")
        #expect(suggestions.categories == ["Lunch", "Food"])
    }

    @Test func aSplitMustAddUpAndOnePartMayTakeTheRest() async throws {
        let id = try await home.add("-50").id
        #expect(try await home.split(id, ["Food": "30", "Home": ""]) == ["-30.00", "-20.00"])
        #expect(try await home.split(id, ["Food": "-60", "Deposit": "10"]) == ["-60.00", "10.00"])
        await #expect(throws: AccountsError.partsDoNotAddUp(dollars(-4000), dollars(-5000))) {
            try await home.split(id, ["Food": "30", "Home": "10"])
        }
        for food in ["50", "-50", "60"] {
            await #expect(throws: AccountsError.nothingLeft("Home")) {
                try await home.split(id, ["Food": food, "Home": ""])
            }
        }
        await #expect(throws: AccountsError.severalRests) {
            try await home.split(id, ["Food": "", "Home": ""])
        }
        await #expect(throws: AccountsError.isSplit) {
            try await home.edit(id, TransactionDraft(amount: "-51"))
        }
        #expect(
            try await home.edit(id, TransactionDraft(amount: "-51", category: "food")).splits
                .isEmpty
        )
    }

    @Test func editingOneSideOfATransferKeepsThePairWhole() async throws {
        let sides = try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "100"))
        try await home.edit(
            sides[1].id,
            TransactionDraft(date: day("2026-03-16"), amount: "80", isCleared: true)
        )
        let rows = try await home.rows()
        #expect(
            rows.map { "\($0.date) \($0.amount) \($0.status)" } == [
                "2026-03-16 80.00 USD cleared", "2026-03-14 -80.00 USD uncleared",
            ]
        )
        await #expect(throws: AccountsError.sameAccount) {
            try await home.edit(sides[0].id, TransactionDraft(account: "Cash"))
        }
        try await home.delete(sides[1].id)
        #expect(try await home.balances() == ["1000.00", "0.00", "0"])
    }

    @Test func aTransferBetweenCurrenciesHasAnAmountOnEachSide() async throws {
        var draft = TransferDraft(from: "Bank", to: "Yen", amount: "100")
        await #expect(throws: AccountsError.receivedMissing(try Currency("JPY"))) {
            try await home.transfer(draft)
        }
        draft.received = "15,000"
        try await home.edit(home.transfer(draft)[0].id, TransactionDraft(amount: "-101"))
        #expect(try await home.balances() == ["899.00", "0.00", "15000"])
    }

    @Test func theRunningBalanceCarriesAcrossPagesAndDates() async throws {
        for day in [3, 1, 2, 5, 4] { try await home.add("-\(day)", on: "2026-03-0\(day)") }
        func balances(_ filter: FilterDraft, page: Int) async throws -> [String?] {
            try await home.lines(filter, PageRequest(number: page, size: 2)).map(\.balance?.decimal)
        }
        #expect(try await balances(FilterDraft(account: "Bank"), page: 1) == ["985.00", "990.00"])
        #expect(try await balances(FilterDraft(account: "Bank"), page: 2) == ["994.00", "997.00"])
        #expect(
            try await balances(FilterDraft(account: "Bank", to: day("2026-03-03")), page: 2) == [
                "999.00"
            ]
        )
        #expect(try await balances(FilterDraft(account: "Bank", search: "shop"), page: 3) == [nil])
    }

    @Test(arguments: [
        ("CAFÉ", 1), ("100%", 1), ("*", 1), ("[a]", 1), ("^", 0), ("?", 0), ("_", 0), ("gift", 1),
        ("toys", 1),
        ("12.50", 1), ("-12.5", 1), ("1250", 0), ("9", 1), ("café sq", 1), ("café gift", 0),
        ("'; --", 0),
        ("cafe", 1), ("ZOE", 1), ("lodz", 1), ("gíft", 1), ("ЧАЙ", 1), ("\\", 0), ("%", 1),
    ])
    func searchTakesEveryWordAsPlainText(search: String, count: Int) async throws {
        try await home.add("-12.50", "SQ *Café Zoë", note: "Łódź чай")
        try await home.split(
            home.add("-9", "100% [a]", note: "A gift").id,
            ["Toys": "4", "Books": ""]
        )
        #expect(try await home.rows(FilterDraft(search: search)).count == count)
    }
}
