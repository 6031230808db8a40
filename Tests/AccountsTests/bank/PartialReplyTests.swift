import TestSupport
import Testing

@testable import Accounts

/// A first sync makes two requests. North has 100.00 in the first window and -30.00 in the second.
@MainActor
struct PartialReplyTests {
    typealias Trouble = FakeBank.Trouble

    /// A way in which one reply can fall short for North.
    enum Shortfall: CaseIterable {
        case errorAndNoAccounts
        case errorAndNoRows
        case accountMissingWithoutAWord
        case connectionError
        case accountError

        var version: Int { self == .connectionError || self == .accountError ? 2 : 1 }

        var trouble: Trouble {
            switch self {
            case .errorAndNoAccounts:
                Trouble(errors: ["Try again later"], absentLogins: ["CON-N", "CON-S"])
            case .errorAndNoRows:
                Trouble(errors: ["North may need attention"], loginsWithoutRows: ["CON-N"])
            case .accountMissingWithoutAWord:
                Trouble(absentLogins: ["CON-N"])
            case .connectionError:
                Trouble(
                    errlist: [["code": "con.auth", "msg": "Sign in again", "conn_id": "CON-N"]],
                    loginsWithoutRows: ["CON-N"]
                )
            case .accountError:
                Trouble(
                    errlist: [["code": "act.missingdata", "msg": "Incomplete", "account_id": "1"]],
                    loginsWithoutRows: ["CON-N"]
                )
            }
        }
    }

    let bank: FakeBank
    let app: TestApp<AccountsFeature>

    init() async throws {
        bank = try FakeBank()
        app = try await .connected(to: bank)
    }

    @Test(arguments: Shortfall.allCases, [0, 1])
    func theOpeningBalanceWaitsForEveryDay(shortfall: Shortfall, window: Int) async throws {
        bank.change { state in
            state.version = shortfall.version
            state.south.name = "Savings"
            state.nextTroubles = [Trouble(), Trouble()]
            state.nextTroubles[window] = shortfall.trouble
        }

        let partial = try await app.run("sync")

        #expect(partial.warnings.contains { $0.contains("may be missing") })
        #expect(try await app.shownOpening() == "0.00")

        // By then the first row is older than a first sync would reach.
        app.passDays(30)
        let whole = try await app.run("sync")

        #expect(whole.warnings.isEmpty)
        #expect(try await app.shownOpening() == "500.00")
        #expect(try await app.shownBalance() == "570.00")
    }

    @Test(arguments: Shortfall.allCases)
    func theMarkDoesNotPassMissingDays(shortfall: Shortfall) async throws {
        bank.change { $0.version = shortfall.version }
        try await app.run("sync")
        app.passDays(60)
        bank.change { state in
            state.north.rows.append(FakeBank.Row("2026-03-20", "-1.00", id: "c"))
            state.north.rows.append(FakeBank.Row("2026-05-10", "-2.00", id: "d"))
            state.north.balance = "567"
            state.nextTroubles = [shortfall.trouble]
        }

        try await app.run("sync")
        #expect(try await app.shownBalance() == "568.00")

        let whole = try await app.run("sync")
        #expect(whole.warnings.isEmpty)
        #expect(try await app.shownBalance() == "567.00")
    }

    @Test(arguments: [Shortfall.errorAndNoRows, .accountMissingWithoutAWord, .connectionError])
    func troubleAtOneBankLeavesTheOtherWhole(shortfall: Shortfall) async throws {
        bank.change { state in
            state.version = shortfall.version
            state.nextTroubles = [Trouble(), shortfall.trouble]
        }

        try await app.run("sync")

        #expect(try await app.shownOpening(of: "Checking (South)") == "-5.00")
    }

    @Test func adviceAboutWideWindowsLeavesThemWhole() async throws {
        let advice = "Requested date range exceeds recommended range of 45 days."
        bank.change { $0.lastingTrouble.errors = [advice] }

        let report = try await app.run("sync", "--since", "2024-01-01")

        #expect(report.warnings == [advice])
        #expect(try await app.shownOpening() == "500.00")
    }

    @Test func anAccountThatShowsUpLaterGetsItsHistory() async throws {
        bank.change { $0.lastingTrouble.absentLogins = ["CON-N"] }
        try await app.run("sync")
        bank.change { $0.lastingTrouble = Trouble() }

        let report = try await app.run("sync")

        #expect(report.text.contains("Checking (North): 2 new (70.00 USD). It opens with 500.00"))
    }

    @Test func aLinkedAccountThatTheServerLeavesOutIsNamed() async throws {
        try await app.run("sync")
        bank.change { $0.lastingTrouble.absentLogins = ["CON-N"] }

        let report = try await app.run("sync")

        #expect(report.warnings.first?.hasPrefix("Checking: the server sent nothing") == true)
    }

    @Test func aFailureMidwayWritesNothing() async throws {
        bank.change { $0.nextTroubles = [Trouble(), Trouble(status: 500)] }

        #expect(await app.refusal("sync")?.contains("500") == true)
        #expect(try await app.listedAccountCount() == 0)

        try await app.run("sync")
        #expect(try await app.shownOpening() == "500.00")
    }

    @Test func aSyncSinceARecentDayDoesNotSkipTheDaysBeforeIt() async throws {
        try await app.run("sync")
        app.passDays(40)
        bank.change { state in
            state.north.rows.append(FakeBank.Row("2026-03-20", "-1.00", id: "c"))
            state.north.rows.append(FakeBank.Row("2026-04-21", "-2.00", id: "d"))
            state.north.balance = "567"
        }

        try await app.run("sync", "--since", "2026-04-20")
        try await app.run("sync")

        #expect(try await app.shownBalance() == "567.00")
    }

    @Test func theNextSyncFinishesOneThatReachedFurtherBack() async throws {
        bank.change { $0.north.rows.append(FakeBank.Row("2025-10-01", "40.00", id: "old")) }
        try await app.run("sync")
        bank.change { $0.nextTroubles = [Shortfall.errorAndNoAccounts.trouble] }

        try await app.run("sync", "--since", "2025-09-20")
        let report = try await app.run("sync")

        #expect(report.text.contains("Checking: 1 new (40.00 USD)"))
        #expect(try await app.shownOpening() == "460.00")
        #expect(report.warnings.isEmpty)
    }
}
