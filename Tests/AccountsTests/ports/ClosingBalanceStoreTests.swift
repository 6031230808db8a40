import Testing

@testable import Accounts

struct ClosingBalanceStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func keepsOneBalanceForEachAccount(adapter: Household.Adapter) async throws {
        let first = BankStatement.Balance(date: try day("2026-02-28"), amount: dollars(5_00))
        let second = BankStatement.Balance(date: try day("2026-03-31"), amount: dollars(-7_00))

        try await Household.withAccounts(adapter).usingPorts { ports in
            let accounts = try ports.accounts.all()
            try ports.closingBalances.save(first, of: accounts[0])
            try ports.closingBalances.save(second, of: accounts[0])

            #expect(try ports.closingBalances.balance(of: accounts[0]) == second)
            #expect(try ports.closingBalances.balance(of: accounts[1]) == nil)
        }
    }
}
