import Testing

@testable import Accounts

struct TotalsQueryTests {
    let march: Month

    init() throws {
        march = try Month("2026-03")
    }

    @Test(arguments: Household.Adapter.allCases)
    func countsWhatAFilterAdmits(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        let uncategorised = TransactionFilter(onlyUncategorised: true)

        #expect(try await home.usingPorts { try $0.totals.count(matching: uncategorised) } == 1)
    }

    @Test(arguments: Household.Adapter.allCases)
    func sumsAllOrTheNewestTransactions(adapter: Household.Adapter) async throws {
        let inBank = TransactionFilter(accountID: 1)

        try await Household.withTransactions(adapter).usingPorts { ports in
            let all = try ports.totals.sum(matching: inBank)
            let newestTwo = try ports.totals.sum(ofNewest: 2, matching: inBank)
            let none = try ports.totals.sum(ofNewest: 0, matching: inBank)

            #expect(all == 2600)
            #expect(newestTwo == -1400)
            #expect(none == 0)
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func sumsAMonthsCategoriesWithoutTransfers(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.add("-2")
        try await home.add("3")

        let totals = try await home.usingPorts { try $0.totals.byCategory(in: march) }

        let expected: Set = [
            CategoryTotal(category: "Food", amount: dollars(-1500)),
            CategoryTotal(category: "Home", amount: dollars(-2000)),
            CategoryTotal(category: nil, amount: dollars(-200)),
            CategoryTotal(category: nil, amount: dollars(300)),
        ]
        #expect(Set(totals) == expected)
    }

    @Test(arguments: Household.Adapter.allCases)
    func sumsAnAccountByMonth(adapter: Household.Adapter) async throws {
        try await Household.withTransactions(adapter).usingPorts { ports in
            let bank = try AccountLookup(ports.accounts).account(named: "Bank")

            let movement = try ports.totals.monthlyMovement(of: bank)

            #expect(movement == [march.previous: 7000, march: -4400])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func countsOnlyOlderUnclearedTransactionsAsBanked(adapter: Household.Adapter) async throws {
        try await Household.withTransactions(adapter).usingPorts { ports in
            let bank = try AccountLookup(ports.accounts).account(named: "Bank")

            let movement = try ports.totals.bankedMovement(
                of: bank,
                through: march.last,
                unclearedBefore: day("2026-03-02")
            )

            #expect(movement == 7000 - 3000)
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func turnoverAddsUpTheSizeOfEveryAmount(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        let openings = 100_000.0
        let transactions = 12_300.0
        let splits = 3000.0

        let turnover = try await home.usingPorts { try $0.totals.turnover() }

        #expect(turnover == openings + transactions + splits)
    }
}
