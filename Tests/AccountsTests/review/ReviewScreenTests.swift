import TestSupport
import Testing

@testable import Accounts

/// Suggestions and the review as the user meets them, by command and on screen.
@MainActor
struct ReviewScreenTests {
    let app: TestApp<AccountsFeature>
    /// One row is known, one is like a known one, and one is new.
    let path: String

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        try await app.run("open", "Checking", "--balance", "100")
        for date in ["2026-02-01", "2026-02-08"] {
            let options = ["--category=Coffee", "--date=\(date)", "--cleared"]
            try await app.run(words: ["add", "Checking", "-3", "ROMA CAFE 1"] + options)
        }
        path = try app.folder.write(
            "march.csv",
            """
            Date,Description,Amount,Balance
            2026-03-01,Plumber,-60.00,34.00
            2026-03-02,HARBOUR CAFE,-4.00,30.00
            2026-03-03,ROMA CAFE 22,-3.50,26.50
            """
        )
    }

    @Test func suggestAppliesTheUnsureOnlyWhenToldTo() async throws {
        try await app.run("import", path, "--account", "Checking")

        let json = try await app.run("suggest").json.text
        #expect(json.contains(#""id":5,"category":"Coffee","confident":true,"applied":false"#))
        #expect(json.contains(#""id":4,"category":"Coffee","confident":false"#))
        #expect(json.contains(#""id":3,"category":null"#))
        #expect(try await categories() == [nil, nil, nil])

        try await app.run("suggest", "--apply")
        #expect(try await categories() == ["Coffee", nil, nil])

        try await app.run("suggest", "--apply", "--unsure")
        #expect(try await categories() == ["Coffee", "Coffee", nil])
    }

    @Test func theCommandReconcilesAtTheBalanceOfAnEarlierImport() async throws {
        try await app.run("import", path, "--account", "Checking")
        #expect(try await app.run("review").json.text.contains(#""statement":"26.50""#))

        let report = try await app.run("review", "--apply", "--reconcile")

        #expect(report.text.hasSuffix("Coffee and reconciled Checking at 26.50 USD on 2026-03-03."))
    }

    @Test func anImportOnScreenLeadsToReconciledBooks() async throws {
        await app.open()
        await app.press("i", .paste(path), .control("s"), .enter)
        #expect(app.screen.contains("3 to categorise · 1 to reconcile"))

        await app.press("A", " ", .enter, .paste("Home"), .enter, "r")

        #expect(app.screen.contains("There is nothing to review."))
        #expect(try await categories() == ["Coffee", "Coffee", "Home"])
        #expect(try await app.storedRows().allSatisfy { $0.status == .reconciled })
    }

    @Test func theQueueAcceptsTheConfidentSuggestions() async throws {
        try await app.run("import", path, "--account", "Checking")
        await app.open()

        await app.press("c", "A")

        #expect(app.screen.contains("Coffee? (unsure)"))
        #expect(try await categories() == ["Coffee", nil, nil])
    }

    /// Those of the imported rows, newest first.
    private func categories() async throws -> [String?] {
        try await app.storedRows().prefix(3).map(\.category)
    }
}
