import TestSupport
import Testing

@testable import Accounts

/// An import as the user meets it, by command and on screen.
@MainActor
struct ImportScreenTests {
    let app: TestApp<AccountsFeature>
    /// Its dates are ambiguous, and its last line is unreadable.
    let path: String

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        let text = csv("01/03/2026,Bakery,-4.20", "02/03/2026,To savings,-50", "?,Odd,-1")
        path = try app.folder.write("march.csv", text)
        try await app.run("open", "Checking")
    }

    @Test func theCommandNamesTheOptionThatSettlesEachPoint() async throws {
        let account = "--account=Checking"

        let question = try #require(await app.refusal("import", path, account))
        #expect(question.contains("--date-order mdy\n      2026-01-03"))

        let stop = try #require(await app.refusal("import", path, account, "--date-order=dmy"))
        #expect(stop.contains("line 4"))
        #expect(stop.contains("--skip-unreadable"))

        let report = try await app.run(
            "import",
            path,
            account,
            "--date-order=dmy",
            "--skip-unreadable"
        )
        let counts = #""imported":2,"duplicates":0,"matched":0,"skipped":[{"line":1,"#
        #expect(report.json.text.contains(counts))
    }

    @Test func aFileInUTF16IsRead() async throws {
        let text = "\u{FEFF}" + csv("2026-03-01,Café,-1")
        let littleEndian = text.utf16.flatMap { unit in [UInt8(unit & 0xFF), UInt8(unit >> 8)] }
        let path = try app.folder.write("wide", bytes: littleEndian)

        let report = try await app.run("import", path, "--account", "Checking", "--dry-run")

        #expect(report.text.contains("Café"))
    }

    @Test func theScreenAsksPreviewsImportsAndOffersTransfers() async throws {
        let savings = try app.folder.write("savings.csv", csv("2026-03-03,From checking,50"))
        try await app.run("open", "Savings")
        try await app.run("import", savings, "--account", "Savings")

        await startImport(of: path)
        try app.expectFrame("import-question")

        await app.press(.enter)
        #expect(app.screen.contains("1 line cannot be read"))

        await app.press(.enter)
        try app.expectFrame("import-preview")
        #expect(try await app.run("transactions", "Checking").json.text == "[]")

        await app.press(.enter, .escape, "p")
        try app.expectFrame("likely-transfers")

        await app.press(.enter)
        #expect(app.screen.contains("Paired a transfer."))
    }

    @Test func theOptionsOverruleTheReading() async throws {
        await startImport(of: try app.folder.write("one.csv", csv("2026-03-01,Shop,4.20")))

        // The third field is the signs, and the last of its choices reverses them.
        await app.press("o", .enter, .enter, .left)
        await app.press(.enter, .enter, .enter, .enter, .enter, .enter, .enter)

        #expect(app.screen.contains("1 new (-4.20 USD)"))
    }

    @Test func aRoleThatIsChangedOnScreenIsRemembered() async throws {
        let header = "Date,Payee,Amount,Filiale\n"
        let next = try app.folder.write("next.csv", header + "2026-03-14,Bakery,-2.00,Station")
        await startImport(of: try app.folder.write("a.csv", header + "2026-03-13,Shop,-1,Harbour"))

        // The last column becomes the payee, which is the second of the roles.
        await app.press("c", .end, "c", .down, .enter, .enter)
        let report = try await app.run("import", next, "--account", "Checking", "--dry-run")

        #expect(try await app.run("transactions", "Checking").text.contains("Harbour"))
        #expect(report.text.contains("payee: Filiale"))
    }

    @Test func warningsThatDoNotFitAreCountedAndListed() async throws {
        let badSplit = "D2026-03-01\nT-5\nPShop\nSFood\n$-1\n^\n"
        let text = "!Type:Bank\n" + String(repeating: badSplit, count: 25)
        let path = try app.folder.write("splits.qif", text)

        let report = try await app.run("import", path, "--account", "Checking", "--dry-run")
        #expect(report.warnings.last == "And 5 more warnings, which --json lists.")

        await startImport(of: path)
        #expect(app.screen.contains("The list of notes has 21 more."))

        await app.press(.tab, .end)
        #expect(app.screen.contains("The splits on line 146"))
    }

    @Test func anArchiveOfSeveralLeadsToTheScreenForSeveral() async throws {
        let bytes = ZipBuilder.archive(of: [
            "march.csv": csv("2026-03-13,Tea,-1"),
            "april.csv": csv("2026-04-13,Bus,-2"),
        ])

        await startImport(of: try app.folder.write("year.zip", bytes: bytes))

        #expect(app.screen.contains("march.csv"))
        #expect(app.screen.contains("april.csv"))
    }

    private func startImport(of path: String) async {
        await app.open()
        await app.press("i")
        await app.fill(path)
        await app.press(.enter)
    }
}
