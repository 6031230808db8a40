import CoreDomain
import Testing

@testable import Accounts

struct ListTransactionsTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func theRunningBalanceCarriesAcrossPagesAndDates() async throws {
        for dayOfMarch in [3, 1, 2, 5, 4] {
            try await home.add("-\(dayOfMarch)", on: "2026-03-0\(dayOfMarch)")
        }
        let everything = FilterDraft(account: "Bank")
        let untilTheThird = FilterDraft(account: "Bank", to: try day("2026-03-03"))
        let searched = FilterDraft(account: "Bank", search: "shop")

        #expect(try await balances(everything, page: 1) == ["985.00", "990.00"])
        #expect(try await balances(everything, page: 2) == ["994.00", "997.00"])
        #expect(try await balances(untilTheThird, page: 2) == ["999.00"])
        #expect(try await balances(searched, page: 3) == [nil])
    }

    @Test(arguments: ["CAFÉ", "cafe", "ZOE", "lodz", "ЧАЙ", "café sq", "*", "12.50", "-12.5"])
    func searchFindsAPayeeNoteOrAmountInAnyCaseOrAccent(search: String) async throws {
        #expect(try await payeesFound(by: search) == ["SQ *Café Zoë"])
    }

    @Test(arguments: ["100%", "%", "[a]", "gift", "gíft", "toys", "9"])
    func searchFindsPunctuationAndTheCategoriesOfASplit(search: String) async throws {
        #expect(try await payeesFound(by: search) == ["100% [a]"])
    }

    @Test(arguments: ["^", "?", "_", "\\", "'; --", "1250", "café gift"])
    func searchWantsEveryWordAndTakesNoneAsSyntax(search: String) async throws {
        #expect(try await payeesFound(by: search) == [])
    }

    @Test func theLongestSearchIsReadToItsEndAndALongerOneIsRefused() async throws {
        let start = String(repeating: "1 ", count: TransactionFilter.longestSearch / 2 - 1)

        #expect(try await payeesFound(by: start + "00") == ["100% [a]"])
        #expect(try await home.rows(FilterDraft(search: start + "zz")) == [])
        await #expect(throws: AccountsError.searchTooLong) {
            try await home.rows(FilterDraft(search: start + "zzz"))
        }
    }

    private func balances(_ filter: FilterDraft, page: Int) async throws -> [String?] {
        try await home.lines(filter, PageRequest(number: page, size: 2)).map(\.balance?.decimal)
    }

    private func payeesFound(by search: String) async throws -> [String] {
        try await home.add("-12.50", "SQ *Café Zoë", note: "Łódź чай")
        let gift = try await home.add("-9", "100% [a]", note: "A gift")
        try await home.split(gift.id, ["Toys": "4", "Books": ""])
        return try await home.rows(FilterDraft(search: search)).map(\.payee)
    }
}
