import Foundation
import TestSupport
import Testing

@Suite(.needs("accounts"))
struct AccountsExecutableTests {
    private let app: Executable

    init() throws {
        app = try Executable()
    }

    @Test func aBadStatementIsRefused() async throws {
        try await app.succeed("accounts", "open", "Bank")

        try await app.expectBadFilesRefused(
            by: "accounts",
            "import",
            "--account",
            "Bank",
            readsJSON: false
        )
    }

    @Test func anInterruptedImportStoresAllOrNothing() async throws {
        let rows = (1...InterruptedImport.rowCount).map { number in
            "2026-01-15,\(InterruptedImport.marker) \(number),-\(number).50\n"
        }
        let interruptedImport = InterruptedImport(
            fileText: "Date,Payee,Amount\n" + rows.joined(),
            setUpCommand: ["accounts", "open", "Bank"],
            importCommand: ["accounts", "import", "--account", "Bank"],
            listCommand: ["accounts", "transactions"]
        )

        try await interruptedImport.expectAllOrNothing()
    }

    @Test func aMigrationTakesABackupFirst() async throws {
        let file = "\(app.home)/accounts.sqlite"
        try await app.succeed("accounts", "open", "Purse")
        try runSQL(
            """
            DROP TABLE imported_rows;
            DROP TABLE statement_answers;
            DROP TABLE bank_links;
            DROP TABLE bank_checks;
            DROP TABLE bank_requests;
            DELETE FROM migrations WHERE name = 'create-statements';
            """,
            on: file
        )

        try await app.succeed("accounts", "open", "Wallet")

        let backup = try Data(contentsOf: URL(filePath: file + ".before-create-statements"))
        let restored = try Executable()
        try restored.folder.write("data/accounts.sqlite", bytes: backup)
        let list = try await restored.succeed("accounts", "list")
        #expect(list.contains("Purse"))
        #expect(!list.contains("Wallet"))
    }
}
