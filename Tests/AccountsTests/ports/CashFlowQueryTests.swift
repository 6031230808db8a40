import CoreDomain
import Testing

@testable import Accounts

struct CashFlowQueryTests {
    @Test(arguments: Household.Adapter.allCases)
    func addsUpMonthsByPartsAndWithoutTransfers(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.add("-1", on: "2026-02-28")

        #expect(
            try await flows(in: home, by: .category) == [
                "2026-02-27 - 70.00",
                "2026-02-28 - -1.00",
                "2026-03-01 Food -15.00",
                "2026-03-01 Home -20.00",
            ]
        )
    }

    @Test(arguments: Household.Adapter.allCases)
    func namesThePayeeTheAccountOrTheTags(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.edit(1, TransactionDraft(addedTags: ["a", "b"]))

        #expect(try await flows(in: home, by: .payee).last == "2026-03-02 Food -5.00 Café")
        #expect(try await flows(in: home, by: .account).last == "2026-03-01 Home -20.00 Bank")
        #expect(try await flows(in: home, by: .tag).last == "2026-03-02 Food -5.00 a b")
    }

    @Test(arguments: Household.Adapter.allCases)
    func keepsTheDaysOfWhatNeedsARate(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)

        #expect(try await flows(in: home, by: .category, into: .standard).count == 3)
        #expect(try await flows(in: home, by: .category, into: Currency("EUR")).count == 4)
    }

    private func flows(
        in home: Household,
        by grouping: TrendRequest.Grouping,
        into target: Currency? = nil
    ) async throws -> [String] {
        let days = try day("2026-02-27")...day("2026-03-14")
        let flows = try await home.usingPorts { ports in
            try ports.cashFlows.flows(in: days, by: grouping, convertingInto: target)
        }
        let lines = flows.map { flow in
            [flow.day.description, flow.category ?? "-", flow.amount.decimal] + flow.names
        }
        return lines.map { $0.joined(separator: " ") }.sorted()
    }
}
