import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ImportScreenTests {
    let app: TestApp<AccountsFeature>
    let path: String

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        path = try app.folder.write(
            "march.csv",
            csv("01/03/2026,Bakery,-4.20", "02/03/2026,To savings,-50", "?,Odd,-1")
        )
        try await app.run("open", "Checking")
    }

    @Test func theCommandNamesTheOptionThatSettlesEachDoubt() async throws {
        #expect(
            await app.refusal("import", path, "--account", "Checking")?.contains(
                "--date-order mdy\n      2026-01-03"
            )
                == true
        )
        let stopped = await app.refusal(
            "import",
            path,
            "--account",
            "Checking",
            "--date-order",
            "dmy"
        )
        #expect(
            stopped?.contains("line 4") == true && stopped?.contains("--skip-unreadable") == true
        )
        let report = try await app.run(
            "import",
            path,
            "--account",
            "Checking",
            "--date-order",
            "dmy",
            "--skip-unreadable"
        )
        #expect(
            report.json.text.contains(
                #""imported":2,"duplicates":0,"matched":0,"skipped":[{"line":1,"#
            )
        )
    }

    @Test func aFileInUTF16IsRead() async throws {
        let bytes: [UInt8] = ("\u{FEFF}" + csv("2026-03-01,Café,-1")).utf16.flatMap {
            [UInt8($0 & 255), UInt8($0 >> 8)]
        }
        let report = try await app.run(
            "import",
            app.folder.write("wide", bytes: bytes),
            "--account",
            "Checking",
            "--dry-run"
        )
        #expect(report.text.contains("Café"))
    }

    @Test func theScreenAsksPreviewsImportsAndOffersTransfers() async throws {
        try await app.run("open", "Savings")
        try await app.run(
            "import",
            app.folder.write("s.csv", csv("2026-03-03,From checking,50")),
            "--account",
            "Savings"
        )
        await app.open()
        await app.press("i")
        await app.fill(path)
        await app.press(.enter)
        try app.expectFrame("import-question")
        await app.press(.enter)
        #expect(app.screen.contains("1 line cannot be read"))
        await app.press(.enter)
        try app.expectFrame("import-preview")
        #expect(try await app.run("transactions", "Checking").json.text == "[]")
        await app.press(.enter, "p")
        try app.expectFrame("likely-transfers")
        await app.press(.enter)
        #expect(app.screen.contains("Paired a transfer."))
    }

    @Test func theOptionsOverruleTheReading() async throws {
        await app.open()
        await app.press("i")
        await app.fill(try app.folder.write("one.csv", csv("2026-03-01,Shop,4.20")))
        await app.press(.enter, "o", .enter, .enter, .left, .enter, .enter, .enter, .enter)
        #expect(app.screen.contains("1 new (-4.20 USD)"))
    }
}
