import TestSupport
import Testing

@testable import Accounts

/// What journals have besides plain entries.
struct JournalTests {
    let home: Household

    init() throws {
        home = try Household()
    }

    @Test(arguments: ["years/*.journal", "journal:years/20[0-9]?.journal", "**/20*.journal"])
    func followsIncludes(pattern: String) async throws {
        try home.folder.write("[old]/names.ledger", "account assets:bank\n    alias b\n")
        try home.folder.write(
            "[old]/years/2025.journal",
            "2025-05-01 Inn\n  expenses:inn  $5\n  b\n"
        )
        try home.folder.write("[old]/years/2026.journal", "include ../extra.journal\n")
        try home.folder.write("[old]/extra.journal", "2026-01-01 Bus\n  expenses:bus  $2\n  b\n")

        let books = try await read(main: "include names.ledger\ninclude \(pattern)\n").get()

        #expect(books.records.map(\.payee) == ["Inn", "Bus"])
        #expect(books.accounts.map(\.name) == ["bank"])
    }

    @Test func refusesAJournalThatIncludesItself() async throws {
        let result = try await read(main: "include main.journal\n")

        #expect(result == .failure(.moveIn(.tooManyIncludes(limit: 1000))))
    }

    @Test(arguments: [
        ("trip: Rome, refunded:", ["refunded", "trip:Rome"], ""),
        (":car:work:", ["car", "work"], ""),
        ("a gift for:Ann", ["for:Ann"], "a gift for:Ann"),
        ("at 12:30, see https://example.org", [], "at 12:30, see https://example.org"),
    ])
    func sortsACommentIntoTagsAndANote(comment: String, tags: [String], note: String) async throws {
        try await home.moveIn("2026-01-01 Inn\n  ; \(comment)\n  expenses:inn  $5\n  assets:bank")

        #expect(try await home.rows().map(\.tags) == [tags])
        #expect(try await home.rows().map(\.note) == [note])
    }

    @Test func idsStayNotes() async throws {
        let entries = (1...101).map {
            "2026-01-01 Inn  ; id:\($0)\n  expenses:inn  $5\n  assets:bank"
        }

        let books = try await home.foreignBooks(in: entries.joined(separator: "\n"))

        #expect(books.records.flatMap(\.tags).isEmpty)
        #expect(books.records.first?.note == "id:1")
    }

    @Test func followsLedgersBucketAndAppliedTags() async throws {
        let outcome = try await home.moveIn(
            """
            bucket Assets:Bank
            apply account Expenses
            apply tag trip
            2026/01/01 Inn
                Hotel  $5
            end apply tag
            2026/01/02 Bus
                Travel  $2
            """
        )

        #expect(try await home.balances() == ["-7.00"])
        #expect(try await home.rows().map(\.tags) == [[], ["trip"]])
        #expect(outcome.notes.isEmpty)
    }

    @Test func postingsInSquareBracketsAddUpByThemselves() async throws {
        try await home.moveIn(
            """
            2026-01-01 Deli
                expenses:food  $5
                assets:bank
                [assets:envelope]  $-5
                [assets:free]
            """
        )

        #expect(try await home.balances() == ["-5.00", "-5.00", "5.00"])
    }

    @Test func closingTheYearNeedsNoCategory() async throws {
        try await home.moveIn(
            """
            2025-01-01 Open
                assets:bank  $5
                equity:start
            2025-12-31 Close
                assets:bank  $-5
                equity:start
            """
        )

        #expect(try await home.rows().map(\.category) == ["equity:start"])
    }

    private func read(main text: String) async throws -> Result<ForeignBooks, AccountsError> {
        let path = try home.folder.write("[old]/main.journal", text)
        return await .catching {
            let file = try await FileForeignBooksSource().open(path).get()
            return try file.read(.standard, StatementAnswers())
        }
    }
}
