import TestSupport
import Testing

@testable import Accounts

@MainActor
struct VersionTwoTests {
    /// A second login at North, whose account has the same id and name as the first.
    let secondLogin = FakeBank.Account(
        bank: "North",
        login: "CON-2",
        balance: "20",
        rows: [FakeBank.Row("2026-03-10", "-7.00", id: "b")]
    )
    let bank: FakeBank
    let app: TestApp<AccountsFeature>

    init() async throws {
        bank = try FakeBank()
        app = try await .connected(to: bank)
    }

    @Test func twoLoginsWithOneAccountIDStayApart() async throws {
        bank.change { state in
            state.version = 2
            state.moreAccounts = [secondLogin]
        }

        try await app.run("sync")
        let again = try await app.run("sync")

        #expect(again.json.text.hasPrefix(#"{"imported":0"#))
        #expect(try await app.shownOpening(of: "Checking") == "27.00")
        #expect(try await app.shownOpening(of: "Checking (North)") == "500.00")
    }

    @Test func versionOneCannotTellTwoLoginsApartAndSaysSo() async throws {
        bank.change { $0.moreAccounts = [secondLogin] }

        let report = try await app.run("sync")

        #expect(report.warnings.first?.contains("the same id") == true)
        #expect(try await app.listedAccountCount() == 1)
    }

    @Test(arguments: [1, 2])
    func linksSurviveAChangeOfVersion(firstVersion: Int) async throws {
        bank.change { $0.version = firstVersion }
        try await app.run("sync")
        bank.change { $0.version = 3 - firstVersion }

        let listed = try await app.run("link")
        let report = try await app.run("sync", "--since", "2026-01-01")

        #expect(!listed.json.text.contains(#""linked_to":null"#))
        #expect(report.json.text.hasPrefix(#"{"imported":0,"duplicates":2"#))
        #expect(report.warnings.isEmpty)
        #expect(try await app.listedAccountCount() == 2)
    }

    @Test func aRefreshAlsoFollowsTheMove() async throws {
        try await app.run("sync")
        bank.change { state in
            state.version = 2
            state.north.rows.append(FakeBank.Row("2026-03-14", "-70.00", id: "c"))
            state.north.balance = "500"
        }

        let report = try await app.run("show", "Checking", "--refresh")

        #expect(report.warnings.isEmpty)
        #expect(try await app.shownBalance() == "500.00")
    }

    @Test func aClosedAccountIsNotOpenedAgainAfterTheMove() async throws {
        bank.change { $0.south.balance = "0" }
        try await app.run("sync")
        try await app.run("close", "Checking (South)")
        bank.change { $0.version = 2 }

        let report = try await app.run("sync")

        #expect(!report.text.contains("EUR"))
        #expect(report.text.split(separator: "\n").count == 1)
    }

    @Test func theLinkGoesToTheLoginThatHasItsRows() async throws {
        try await app.run("sync")
        bank.change { state in
            state.version = 2
            state.moreAccounts = [secondLogin]
        }

        let report = try await app.run("sync")

        #expect(report.warnings.isEmpty)
        #expect(try await app.shownBalance(of: "Checking") == "570.00")
        #expect(try await app.shownBalance(of: "Checking (North)") == "20.00")
    }

    @Test func theUserChoosesBetweenLoginsThatLookTheSame() async throws {
        try await app.run("sync")
        bank.change { state in
            var twin = state.north
            twin.login = "CON-2"
            state.version = 2
            state.moreAccounts = [twin]
        }

        let unclear = try await app.run("sync")
        #expect(unclear.warnings.first?.contains("accounts link") == true)
        #expect(try await app.listedAccountCount() == 2)

        try await app.run("link", "2", "Checking")
        let settled = try await app.run("sync")
        #expect(settled.warnings.isEmpty)
        #expect(try await app.shownBalance() == "570.00")
    }

    @Test func aLinkThatTheFirstReleaseStoredMovesAndReachesBack() async throws {
        bank.change { $0.north.rows.append(FakeBank.Row("2025-10-01", "40.00", id: "old")) }
        try await app.run("sync")
        let home = try Household(in: app.folder)
        _ = try await home.books.writeWithoutUndo(\.bankLinks) { links in
            for var link in try links.all() {
                link.openingDay = nil
                try links.save(link)
            }
        }.get()
        bank.change { $0.version = 2 }

        let report = try await app.run("sync", "--since", "2025-09-01")

        #expect(report.warnings.isEmpty)
        #expect(try await app.shownOpening() == "460.00")
    }
}
