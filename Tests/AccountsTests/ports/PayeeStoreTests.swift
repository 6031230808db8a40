import Testing

@testable import Accounts

struct PayeeStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func givesFiledRowsNewestFirst(adapter: Household.Adapter) async throws {
        try await Household.withTransactions(adapter).usingPorts { ports in
            let filed = try ports.payees.rows(.filed)

            #expect(filed.map(\.id) == [5, 4, 1, 2])
            #expect(filed.map(\.filing) == [.transfer, .transfer, .category("Food"), .split])
            #expect(try filed[2] == ports.transactions.find(1).map(PayeeRow.init))
            #expect(try ports.payees.rows(.all).count == 5)
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func fillsOnlyWhatNeedsACategory(adapter: Household.Adapter) async throws {
        try await Household.withTransactions(adapter).usingPorts { ports in
            #expect(try ports.payees.rows(.uncategorised).map(\.payee) == ["Wages"])

            let count = try ports.payees.fill([1, 2, 3, 4, 99], with: "Salary")

            #expect(count == 1)
            #expect(try ports.payees.rows(.uncategorised).isEmpty)
            #expect(try ports.transactions.find(3)?.category == "Salary")
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func renamingKeepsTheFirstText(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        try await home.import(csv("2026-03-01,AMZN 1,-5"))
        try await home.add("-6", "amzn typed")

        try await home.usingPorts { ports in
            try ports.payees.rename([1, 2], to: "Amzn")
            try ports.payees.rename([1, 2], to: "Amazon")
        }

        #expect(try await home.rows().map(\.payee) == ["Amazon", "Amazon"])
        #expect(try await home.rows().map(\.originalPayee) == ["amzn typed", "AMZN 1"])
    }
}

extension PayeeStore {
    fileprivate func rows(_ selection: PayeeRow.Selection) throws -> [PayeeRow] {
        var rows: [PayeeRow] = []
        try forEachRow(selection) { rows.append($0) }
        return rows
    }
}
