import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ServerAmountTests {
    @Test(arguments: [
        "-10", "-10.0", "-10.00", "-10.000", "-10.000000000000000000000000", " -10.00 ",
    ])
    func extraZerosChangeNothing(text: String) {
        #expect(ServerAmount(text, in: .standard) == .exact(-1000))
    }

    @Test func nothingIsRounded() throws {
        let yen = try Currency("JPY")

        #expect(ServerAmount("-10.005", in: .standard) == .between(-1001 ... -1000))
        #expect(ServerAmount("-0.001", in: .standard) == .between(-1...0))
        #expect(ServerAmount("100.5", in: yen) == .between(100...101))
        #expect(ServerAmount("100.000", in: yen) == .exact(100))
    }

    @Test(arguments: ["", "-", ".", "ten", "1.2.3", "99999999999999999999.00"])
    func otherTextIsUnreadable(text: String) {
        #expect(ServerAmount(text, in: .standard) == .unreadable)
    }

    @Test(arguments: ["USD", "JPY", "KWD", "BTC"])
    func everyAmountReadsBackWithZerosAdded(code: String) throws {
        let currency = try Currency(code)
        var random = SeededGenerator(seed: 12)

        for _ in 1...100 {
            let units = Int.random(in: -9_999_999_999...9_999_999_999, using: &random)
            let point = currency.decimals == 0 ? "." : ""
            let text = Money(units, currency).decimal + point + "000"

            #expect(ServerAmount(text, in: currency) == .exact(units))
        }
    }

    @Test func anInexactRowIsReportedUntilTheUserEntersIt() async throws {
        let bank = try FakeBank()
        let app = try await TestApp.connected(to: bank)
        bank.change { state in
            state.north.rows.append(FakeBank.Row("2026-02-01", "-10.005", id: "c"))
            state.north.balance = "559.990"
        }

        try await app.run("sync")
        let reminded = try await app.run("sync")
        #expect(reminded.warnings.first?.contains("-10.005 on 2026-02-01 (Row c)") == true)
        #expect(try await app.shownBalance() == "70.00")

        try await app.run("add", "Checking", "-10.01", "Fee", "--date", "2026-02-01")
        let settled = try await app.run("sync")
        let repeated = try await app.run("sync", "--since", "2026-01-01")
        #expect(settled.warnings.isEmpty)
        #expect(repeated.warnings.isEmpty)
        #expect(try await app.shownOpening() == "500.00")
        #expect(try await app.shownBalance() == "559.99")
    }

    @Test func anUnreadableRowIsAskedForAgain() async throws {
        let bank = try FakeBank()
        let app = try await TestApp.connected(to: bank)
        bank.change { $0.north.rows[0] = FakeBank.Row("2026-01-05", "n/a", id: "a") }

        let report = try await app.run("sync")
        #expect(report.warnings.first == "Checking: 1 of its rows cannot be read.")

        bank.change { $0.north.rows[0] = FakeBank.Row("2026-01-05", "100", id: "a") }
        try await app.run("sync")
        #expect(try await app.shownOpening() == "500.00")
    }

    @Test func anInexactBalanceHoldsUpOnlyTheOpeningBalance() async throws {
        let bank = try FakeBank()
        let app = try await TestApp.connected(to: bank)
        bank.change { $0.north.balance = "570.004" }

        let report = try await app.run("sync")
        #expect(report.warnings.first?.contains("'570.004', cannot be held exactly") == true)
        #expect(try await app.shownBalance() == "70.00")

        bank.change { $0.north.balance = "570.000" }
        try await app.run("sync")
        #expect(try await app.shownBalance() == "570.00")
    }
}
