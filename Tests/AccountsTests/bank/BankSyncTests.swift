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
        app = try await .connected(to: bank)
    }

    @Test func theFirstSyncOpensAccountsThatAgreeWithTheBank() async throws {
        let report = try await app.run("sync")

        #expect(report.text.contains("Checking: 2 new (70.00 USD). It opens with 500.00 USD"))
        #expect(try await app.shownBalance() == "570.00")
        #expect(try await app.shownBalance(of: "Checking (South)") == "-5.00")
        #expect(bank.windows == ["2025-12-16 to 2026-01-30", "2026-01-30 to 2026-03-16"])
    }

    @Test func theReviewHasTheBanksBalance() async throws {
        try await app.run("sync")

        #expect(try await app.run("review").json.text.contains(#""statement":"570.00""#))
    }

    @Test func aRowThatARuleRenamedComesOnlyOnce() async throws {
        try await app.run("rule", "add", "row b", "--payee", "Baker")
        try await app.run("sync")

        let report = try await app.run("sync")

        #expect(report.json.text.hasPrefix(#"{"imported":0"#))
        #expect(try await app.storedRows().contains { $0.payee == "Baker" })
    }

    @Test func aSyncIsOneUndoStep() async throws {
        try await app.run("sync")

        try await app.run("undo")

        #expect(try await app.run("list").json.text == "[]")
    }

    @Test func aLaterSyncOverlapsAndAddsOnlyWhatIsNew() async throws {
        try await app.run("sync")
        try await app.run("add", "Checking", "-8", "Mine")
        bank.change { state in
            state.north.balance = "560"
            state.north.rows = [
                FakeBank.Row("2026-03-11", "-30.00", id: "b"),
                FakeBank.Row("2026-03-09", "-2.00", id: "c"),
                FakeBank.Row("2026-03-15", "-8.00", id: "d"),
            ]
        }
        app.passDays(2)

        let report = try await app.run("sync")

        #expect(report.json.text.hasPrefix(#"{"imported":1,"duplicates":1,"matched":1"#))
        #expect(report.warnings.isEmpty)
        #expect(bank.windows.last == "2026-03-09 to 2026-03-18")
    }

    @Test func aSyncThatBringsNothingWarnsOfADifferenceAndMakesNoUndoStep() async throws {
        try await app.run("sync")
        bank.change { $0.north.balance = "1" }
        app.passDays(1)

        let report = try await app.run("sync")

        #expect(report.warnings.first?.contains("The bank has 1.00 USD") == true)
        #expect(try await app.run("undo").text.contains("2 new"))
    }

    @Test func olderRowsComeOutOfTheOpeningBalance() async throws {
        bank.change { $0.north.rows.append(FakeBank.Row("2025-10-01", "40.00", id: "old")) }
        try await app.run("sync")

        let report = try await app.run("sync", "--since", "2025-09-01")

        #expect(report.warnings.isEmpty)
        #expect(try await app.shownOpening() == "460.00")
        #expect(try await app.shownBalance() == "570.00")
    }

    @Test func linkingRefusesAnUnclearNameAndAnotherCurrency() async throws {
        try await app.run("open", "Mine")

        #expect(await app.refusal("link", "Checking", "Mine")?.contains("Give its number") == true)
        #expect(await app.refusal("link", "2", "Mine")?.contains("EUR") == true)
    }

    @Test func aLinkedAccountKeepsWhatFilesGaveIt() async throws {
        try await app.openAccountWithLookalike()
        try await app.run("link", "1", "Mine")

        let question = await app.refusal("sync")
        let refresh = try await app.run("show", "Mine", "--refresh")
        let answered = try await app.run("sync", "--lookalikes", "same")
        let repeated = try await app.run("sync", "--since", "2026-01-01")

        #expect(question?.contains("--lookalikes same\n      2026-01-04  100.00  WAGES") == true)
        #expect(refresh.warnings.first?.contains("Sync, which asks") == true)
        #expect(answered.text.contains("Mine: 1 new"))
        #expect(repeated.text.contains("Mine: nothing new"))
        #expect(try await app.shownBalance(of: "Mine") == "570.00")
    }

    @Test func aNumberMeansAPlaceInTheListEvenIfItIsAlsoAnID() throws {
        let accounts = ["2", "1"].map { id in
            RemoteAccount(
                id: RemoteAccount.ID(organisation: "North", account: id),
                name: "No. \(id)",
                bank: "North",
                currency: .standard
            )
        }
        let list = RemoteAccountList(
            accounts: accounts,
            linkedNames: [:],
            candidates: [],
            messages: []
        )

        #expect(try list.account(called: "1") == accounts[0])
    }

    @Test func aRefreshAsksForOneAccount() async throws {
        try await app.run("sync")
        bank.change { state in
            state.north.rows = [FakeBank.Row("2026-03-14", "-70.00", id: "c")]
            state.north.balance = "500"
        }

        let report = try await app.run("show", "Checking", "--refresh")

        #expect(report.text.contains("500.00 USD"))
        #expect(bank.server.requests.last?.query("account") == "1")
    }

    @Test func aRefreshFallsBackToTheStoredBooks() async throws {
        try await app.run("sync")
        app.clock.advance(by: .seconds(3 * 3600))
        let offlineApp = try TestApp(
            AccountsFeature.self,
            folder: app.folder,
            clock: app.clock,
            http: FakeTransport()
        )

        let report = try await offlineApp.run("show", "Checking", "--refresh")

        #expect(report.text.contains("570.00 USD"))
        #expect(report.text.contains("synced 3 hours ago"))
        #expect(report.warnings.first?.contains("cannot be reached") == true)
    }

    @Test(arguments: [(402, "payment"), (403, "revoked"), (500, "500")])
    func explainsARefusalAndChangesNothing(status: Int, word: String) async throws {
        bank.change { $0.lastingTrouble.status = status }

        let refusal = await app.refusal("sync")

        #expect(refusal?.contains(word) == true)
        #expect(try await app.run("list").json.text == "[]")
    }

    @Test func showsTheServersMessagesButNeverTheAccess() async throws {
        bank.change { state in
            state.lastingTrouble.errors = [
                "Sign in again\u{1b} at North", "Bad call to \(state.address)",
            ]
        }

        let report = try await app.run("sync")

        #expect(report.warnings.starts(with: ["Sign in again at North", "Bad call to …"]))
        #expect(!report.warnings.joined().contains(FakeBank.password))
        let fileNames = try FileManager.default.contentsOfDirectory(atPath: app.folder.path)
        for name in fileNames where !name.hasSuffix(".secret") {
            let contents = try Data(contentsOf: URL(filePath: app.folder.path(name)))
            #expect(contents.firstRange(of: Data(FakeBank.password.utf8)) == nil)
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

    @Test func theScreenAsksAboutLookalikes() async throws {
        try await app.openAccountWithLookalike()
        try await app.run("link", "1", "Mine")
        await app.open()

        await app.press("B", "s", .down)
        try app.expectFrame("lookalikes")

        await app.press(.enter)
        #expect(app.screen.contains("Mine: 2 new"))
    }

    @Test func theScreensLinkSyncRefreshAndDisconnect() async throws {
        try await app.run("open", "Mine")
        await app.open()

        await app.press("B", "l", .enter, .enter, "s")
        #expect(app.screen.contains("Mine: 2 new"))

        await app.press(.enter)
        try app.expectFrame("bank")

        await app.press("d", "y", .escape, .end, .enter, "B")
        #expect(app.screen.contains("No bank is connected"))
        #expect(app.screen.contains("synced just now"))
    }
}
