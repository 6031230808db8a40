import TestSupport
import Testing

@testable import Accounts

/// Random registers have few amounts and days, so that many rows look alike.
struct MoveInPropertyTests {
    private static let accounts = ["Bank", "Cash", "Visa"]

    @Test(arguments: [1, 2, 3, 4], [Archive.Format.json, .journal])
    func balancesOutliveMovingInTwiceAndMovingOn(seed: Int, format: Archive.Format) async throws {
        let register = Self.register(seed: seed)
        let home = try Household(.fake)
        let nextHome = try Household(.fake)

        try await home.moveIn(register.text)
        let again = try await home.moveIn(register.text)
        try await nextHome.moveIn(home.export(format))

        let expected = Self.accounts.map { dollars(register.cents[$0, default: 0]).decimal }
        #expect(try await home.balances() == expected)
        #expect(try await nextHome.balances() == expected)
        #expect(!again.changesBooks)
    }

    private static func register(seed: Int) -> (text: String, cents: [String: Int]) {
        var generator = SeededGenerator(seed: seed)
        var lines = ["Account,Date,Payee,Category,Memo,Outflow,Inflow"]
        var cents: [String: Int] = [:]

        for _ in 1...40 {
            let pair = accounts.shuffled(using: &generator)
            let date = "2026-01-\(Int.random(in: 13...18, using: &generator))"
            let amount = Int.random(in: 1...3, using: &generator)
            let isSplit = Bool.random(using: &generator)
            let isTransfer = Bool.random(using: &generator)

            if isSplit {
                lines.append("\(pair[0]),\(date),Shop,Food,Split (1/2),1,0")
                cents[pair[0], default: 0] -= 100
            }
            let payee = isTransfer ? "Transfer : \(pair[1])" : "Shop"
            lines.append("\(pair[0]),\(date),\(payee),,\(isSplit ? "Split (2/2)" : ""),\(amount),0")
            cents[pair[0], default: 0] -= amount * 100
            if isTransfer {
                lines.append("\(pair[1]),\(date),Transfer : \(pair[0]),,,0,\(amount)")
                cents[pair[1], default: 0] += amount * 100
            }
        }
        return (lines.joined(separator: "\n"), cents)
    }
}
