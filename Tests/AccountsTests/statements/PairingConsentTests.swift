import TestSupport
import Testing

@testable import Accounts

@MainActor
struct PairingConsentTests {
    @Test func pairingAReconciledRowNeedsAYes() async throws {
        let app = try TestApp(AccountsFeature.self)
        for (name, amount) in [("Bank", "-5"), ("Card", "5")] {
            try await app.run("open", name)
            try await app.run("add", name, amount, "Payment", "--category", "Bills")
        }
        try await app.run("reconcile", "Bank", "-5", "--all")
        #expect(await app.refusal("pair", "1", "2")?.contains("reconciled") == true)
        #expect(try await app.run("transactions", "Bank").text.contains("Bills"))
        try await app.run("pair", "1", "2", "--yes")
        #expect(try await !app.run("transactions", "Bank").text.contains("Bills"))
    }
}
