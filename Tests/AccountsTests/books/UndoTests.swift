import CoreDatabase
import TestSupport
import Testing

@testable import Accounts

struct UndoTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func undoSaysWhatItUndidAlsoAfterARestart() async throws {
        let purchase = try await home.add("-4.50", "Café \"Zoë\"\n")
        try await home.delete(purchase.id)
        let restarted = try Household(in: home.folder)

        let label = try await restarted.undo()

        #expect(label == "Deleted #1 Café \"Zoë\", -4.50 USD, in Bank")
        #expect(try await restarted.rows().map(\.payee) == ["Café \"Zoë\""])
    }

    @Test func undoGoesBackToEmptyBooksAndNoFurther() async throws {
        for _ in 1...3 {
            try await home.undo()
        }

        #expect(try await home.balances().isEmpty)
        await #expect(throws: Household.NothingLeft.self) {
            try await home.undo()
        }
    }

    @Test func anEditThatChangesNothingIsNoStep() async throws {
        let purchase = try await home.add("-1")

        try await home.edit(purchase.id, TransactionDraft(amount: "-1.00"))

        #expect(try await home.undo().hasPrefix("Added"))
    }

    @Test func aTransactionsIDIsNeverGivenTwice() async throws {
        let undone = try await home.add("-1")
        try await home.undo()

        let later = try await home.add("-1")

        #expect(later.id > undone.id)
    }

    @Test func aQuestionLeavesNoWriteAndNoStepBehind() async throws {
        let result: ConsentResult<Int> = await home.books.change(\.rules) { rules in
            try rules.add(Rule(text: "deli", category: "Lunch"))
            return .needsConsent(.arrivesEarly)
        }

        #expect(result == .success(.needsConsent(.arrivesEarly)))
        #expect(try await home.usingPorts { try $0.rules.all() } == [])
        #expect(try await home.undo() == "Opened Yen with 0 JPY")
    }

    @Test func anOlderStepIsUndoneAfterAMigrationAddsColumns() async throws {
        let purchase = try await home.add("-4.50")
        try await home.delete(purchase.id)
        let upgraded = try Household(in: home.folder, migrations: migrationsWithNewColumns)

        try await upgraded.undo()

        #expect(try await upgraded.rows() == [purchase])
        #expect(try await newColumns() == "NULL 'it''s new' -1 'red'")
    }

    @Test func aNullComesBackAsNullAndNotAsTheColumnsDefault() async throws {
        let upgraded = try Household(in: home.folder, migrations: migrationsWithNewColumns)
        let purchase = try await upgraded.add("-4.50")
        _ = try await query("UPDATE transactions SET colour = NULL")
        try await upgraded.delete(purchase.id)

        try await upgraded.undo()

        #expect(try await newColumns() == "NULL 'it''s new' -1 NULL")
    }

    private var migrationsWithNewColumns: [Migration] {
        let addColumns = Migration(
            "add-columns",
            """
            ALTER TABLE transactions ADD COLUMN receipt TEXT;
            ALTER TABLE transactions ADD COLUMN tag TEXT NOT NULL DEFAULT 'it''s new';
            ALTER TABLE transactions ADD COLUMN rank INTEGER NOT NULL DEFAULT -1;
            ALTER TABLE transactions ADD COLUMN colour TEXT DEFAULT 'red';
            """
        )
        return AccountsMigrations.all + [addColumns]
    }

    private func newColumns() async throws -> String? {
        try await query(
            """
            SELECT quote(receipt) || ' ' || quote(tag) || ' ' || rank || ' ' || quote(colour)
            FROM transactions
            """
        )
    }

    private func query(_ sql: SQL) async throws -> String? {
        let database = home.folder.database(migrationsWithNewColumns)
        let result: Result<String?, AccountsError> = await database.write { try $0.value(sql) }
        return try result.get()
    }
}
