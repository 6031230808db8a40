import Foundation
import Testing

@testable import Accounts

/// The books here hold text that each format could take for its own syntax.
struct ExportTests {
    let home: Household

    init() async throws {
        home = try Household()
        try await home.open("Bank", balance: "100")
        try await home.open("My  (yen) card", kind: .card, currency: "JPY")
        let purchase = try await home.add("-5", "=SUM(A1); x\ny", note: "[1/2]")
        try await home.split(purchase.id, ["Food": "3", "Home": ""])
        try await home.add("9", "* Boss", category: "Pay", isCleared: true)
        try await home.transfer(
            TransferDraft(
                from: "Bank",
                to: "My (yen) card",
                amount: "2",
                received: "300",
                arrives: day("2026-03-16")
            )
        )
    }

    @Test func csvHasNoLiveFormula() async throws {
        #expect(
            try await home.export(.csv) == """
                Date,Account,Payee,Amount,Currency,Category,Note,Status,Tags
                2026-03-14,Bank,"'=SUM(A1); x
                y",-5.00,USD,"Food=-3.00; Home=-2.00",[1/2],uncleared,
                2026-03-14,Bank,* Boss,9.00,USD,Pay,,cleared,
                2026-03-14,Bank,Transfer,-2.00,USD,[My (yen) card],,uncleared,
                2026-03-16,My (yen) card,Transfer,300,JPY,[Bank],,uncleared,

                """
        )
    }

    @Test func noTextCanBreakTheJournal() async throws {
        #expect(
            try await home.export(.journal) == """
                2026-03-14 * Opening balance
                    assets:Bank  100.00 USD
                    equity:opening balances  -100.00 USD

                2026-03-14 * Opening balance
                    liabilities:My (yen) card  0 JPY
                    equity:opening balances  0 JPY

                2026-03-14 (1) =SUM(A1), x y  ; (1/2)
                    assets:Bank  -5.00 USD
                    expenses:Food  3.00 USD
                    expenses:Home  2.00 USD

                2026-03-14 (2) * Boss
                    * assets:Bank  9.00 USD
                    income:Pay  -9.00 USD

                2026-03-14 (3) Transfer
                    assets:Bank  -2.00 USD
                    liabilities:My (yen) card  300 JPY @@ 2.00 USD  ; [2026-03-16]


                """
        )
    }

    @Test func jsonHoldsEverything() async throws {
        try await home.rule("boss", "Pay")
        try await home.budget("Food", "40")

        let json = try await home.export(.json).filter { !$0.isWhitespace }

        #expect(json.contains(#""opening_balance":"100.00""#))
        #expect(json.contains(#""note":"[1/2]""#))
        #expect(json.contains(#""transfer":4"#))
        #expect(json.contains(#""status":"cleared""#))
        #expect(json.contains(#"{"amount":"-3.00","category":"Food","currency":"USD"}"#))
        #expect(json.contains(#""rules":[{"category":"Pay","text":"boss"}]"#))
        #expect(json.contains(#""budgets":[{"amount":"40.00""#))
    }
}
