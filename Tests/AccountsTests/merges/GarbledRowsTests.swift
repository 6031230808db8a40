import CoreFiles
import TestSupport
import Testing

@testable import Accounts

/// A Chinese statement was imported as Western text, which is all that release 1.0.0 could do.
@MainActor
struct GarbledRowsTests {
    let app: TestApp<AccountsFeature>
    let path: String

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        let text = "Date,Payee,Amount\n2026-03-01,晨光面包店,-4.00\n2026-03-02,ATM,-20.00\n"
        let bytes = try #require(CharacterEncoding(name: "GBK")?.encode(text))
        path = try app.folder.write("march.csv", bytes: bytes)

        try await app.run("open", "Bank")
        try await app.run("import", path, "--account=Bank", "--encoding=WINDOWS-1252")
    }

    @Test func theyAreLookalikesInTheRightEncoding() async throws {
        let question = await app.refusal("import", path, "--encoding=GBK")

        #expect(question?.hasPrefix("1 row has the amount") == true)
        #expect(try await app.storedRows().count == 2)
    }

    @Test func theAnswerIsNeededOnlyOnce() async throws {
        try await app.run("import", path, "--encoding=GBK", "--lookalikes=same")
        let text = "Date,Payee,Amount\n2026-03-01,晨光面包店,-4.00\n2026-03-01,茶馆,-4.00\n"
        let bytes = try #require(CharacterEncoding(name: "GBK")?.encode(text))

        let next = try await app.run("import", app.folder.write("next.csv", bytes: bytes))

        #expect(next.text.contains("1 new (-4.00 USD), 1 already there"))
    }
}
