import Foundation
import TestSupport
import Testing

@testable import Accounts

/// Today is 2026-03-14.
@MainActor
struct BankSyncTests {
    let bank: FakeBank
    let app: TestApp<AccountsFeature>

    init() async throws {
        bank = try FakeBank()
        app = try TestApp(AccountsFeature.self, http: LoopbackServer.transport)
        app.secret = bank.token
        try await app.run("connect")
    }

    func balance(_ name: String = "Checking") async throws -> String {
        String(
            try #require(
                try await app.run("show", name).json.text.firstMatch(of: /"balance":"(.*?)"/)
            ).1
        )
    }

    @Test func theFirstSyncOpensAccountsThatAgreeWithTheBank() async throws {
        let report = try await app.run("sync")
        #expect(report.text.contains("Checking: 2 new (70.00 USD). It opens with 500.00 USD"))
        #expect(try await [balance(), balance("Checking (South)")] == ["570.00", "-5.00"])
        #expect(bank.windows == ["2025-12-16 to 2026-01-30", "2026-01-30 to 2026-03-16"])
        try await app.run("undo")
        #expect(try await app.run("list").json.text == "[]")
    }

    @Test func aLaterSyncOverlapsAndAddsOnlyWhatIsNew() async throws {
        try await app.run("sync")
        try await app.run("add", "Checking", "-8", "Mine")
        bank.change {
            ($0.rows, $0.balance) = (
                [("2026-03-11", -30, "b"), ("2026-03-09", -2, "c"), ("2026-03-15", -8, "d")], 560
            )
        }
        app.clock.advance(by: .seconds(2 * 86_400))
        let report = try await app.run("sync")
        #expect(
            report.json.text.hasPrefix(#"{"imported":1,"duplicates":1,"matched":1"#)
                && report.warnings.isEmpty
        )
        #expect(bank.windows.last == "2026-03-09 to 2026-03-18")
        bank.change { $0.balance = 1 }
        #expect(try await app.run("sync").warnings.first?.contains("The bank has 1.00 USD") == true)
        #expect(try await app.run("undo").text.contains("1 new"))
    }

    @Test func aLinkedAccountKeepsWhatFilesGaveIt() async throws {
        try await app.run("open", "Mine")
        try await app.run(
            "import",
            app.folder.write("old.csv", csv("2026-01-04,WAGES,100")),
            "--account",
            "Mine"
        )
        #expect(await app.refusal("link", "Checking", "Mine")?.contains("Give its number") == true)
        #expect(await app.refusal("link", "2", "Mine")?.contains("EUR") == true)
        try await app.run("link", "1", "Mine")
        #expect(
            await app.refusal("sync")?.contains(
                "--lookalikes same\n      2026-01-04  100.00  WAGES"
            ) == true
        )
        #expect(
            try await app.run("show", "Mine", "--refresh").warnings.first?.contains(
                "Sync, which asks"
            ) == true
        )
        #expect(try await app.run("sync", "--lookalikes", "same").text.contains("Mine: 1 new"))
        #expect(
            try await app.run("sync", "--since", "2026-01-01").text.contains("Mine: nothing new")
        )
        #expect(try await balance("Mine") == "570.00")
    }

    @Test func aNumberMeansAPlaceInTheListEvenIfItIsAlsoAnId() throws {
        let balance = BankStatement.Balance(date: try day("2026-03-14"), amount: dollars(0))
        let accounts = ["2", "1"].map {
            RemoteAccount(
                id: .init(organisation: "North", account: $0),
                name: "No. \($0)",
                bank: "North",
                balance: balance
            )
        }
        let list = RemoteAccountList(accounts: accounts, linked: [:], candidates: [], messages: [])
        #expect(try list.account(called: "1") == accounts[0])
    }

    @Test func theScreenAsksAboutLookalikes() async throws {
        try await app.run("open", "Mine")
        try await app.run(
            "import",
            app.folder.write("old.csv", csv("2026-01-04,WAGES,100")),
            "--account",
            "Mine"
        )
        try await app.run("link", "1", "Mine")
        await app.open()
        await app.press("B", "s", .down)
        try app.expectFrame("lookalikes")
        await app.press(.enter)
        #expect(app.screen.contains("Mine: 2 new"))
    }

    @Test func refreshingAsksTheBankFirstAndFallsBackToTheStoredBooks() async throws {
        try await app.run("sync")
        bank.change { ($0.rows, $0.balance) = ([("2026-03-14", -70, "c")], 500) }
        #expect(try await app.run("show", "Checking", "--refresh").text.contains("500.00 USD"))
        #expect(bank.server.requests.last?.query("account") == "1")

        app.clock.advance(by: .seconds(3 * 3600))
        let offline = try await TestApp(
            AccountsFeature.self,
            folder: app.folder,
            clock: app.clock,
            http: FakeTransport()
        )
        .run("show", "Checking", "--refresh")
        #expect(offline.text.contains("500.00 USD") && offline.text.contains("synced 3 hours ago"))
        #expect(offline.warnings.first?.contains("cannot be reached") == true)
    }

    @Test(arguments: [(402, "payment"), (403, "revoked"), (500, "500")])
    func explainsARefusalAndChangesNothing(status: Int, word: String) async throws {
        bank.change { $0.status = status }
        #expect(await app.refusal("sync")?.contains(word) == true)
        #expect(try await app.run("list").json.text == "[]")
    }

    @Test func showsTheServersMessagesButNeverTheAccess() async throws {
        bank.change { $0.errors = ["Sign in again\\u001b at North", "Bad call to \($0.address)"] }
        #expect(try await app.run("sync").warnings == ["Sign in again at North", "Bad call to …"])
        for name in try FileManager.default.contentsOfDirectory(atPath: app.folder.path)
        where !name.hasSuffix(".secret") {
            #expect(
                try Data(contentsOf: URL(filePath: app.folder.path(name))).firstRange(
                    of: Data("hunter22".utf8)
                ) == nil
            )
        }
    }

    @Test func aTokenIsClaimedOnce() async throws {
        #expect(await app.refusal("connect")?.contains("already connected") == true)
        try await app.run("disconnect")
        #expect(await app.refusal("sync")?.contains("No bank is connected") == true)
        #expect(await app.refusal("connect")?.contains("compromised") == true)
        app.secret = "not a token"
        #expect(await app.refusal("connect")?.contains("not a setup token") == true)
        #expect(bank.server.requests.count == 2)
    }

    @Test func staysWithinTheDaysAllowance() async throws {
        try await app.run("sync", "--since", "2020-06-01")
        #expect(bank.windows.count == 24)
        #expect(await app.refusal("sync")?.contains("24 requests a day") == true)
        app.clock.advance(by: .seconds(86_401))
        #expect(await app.refusal("sync") == nil)
    }

    @Test func theScreensLinkSyncRefreshAndDisconnect() async throws {
        try await app.run("open", "Mine")
        await app.open()
        await app.press("B", "l", .enter, .enter, "s")
        #expect(app.screen.contains("Mine: 2 new"))
        await app.press(.enter)
        try app.expectFrame("bank")
        bank.change { $0.status = 402 }
        await app.press("d", "y", .escape, .end, .enter, "B")
        #expect(
            app.screen.contains("No bank is connected") && app.screen.contains("synced just now")
        )
    }
}
