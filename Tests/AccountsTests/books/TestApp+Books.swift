import CoreDomain
import TestSupport

@testable import Accounts

extension TestApp<AccountsFeature> {
    /// Has Checking with four transactions, and an empty Savings. Today is 2026-03-14.
    static func withBooks() async throws -> TestApp {
        let app = try TestApp(AccountsFeature.self)
        try await app.run("open", "Checking", "--balance", "1250")
        try await app.run("open", "Savings", "--type", "savings")
        try await app.run(
            "add",
            "Checking",
            "2400",
            "Payroll",
            "--category=Salary",
            "--date=2026-03-01",
            "--cleared"
        )
        try await app.run(
            "add",
            "Checking",
            "-42.10",
            "Corner Shop",
            "--category=Groceries",
            "--date=2026-03-02"
        )
        try await app.run("add", "Checking", "-4.50", "CAFE ROMA 17", "--date=yesterday")
        try await app.run("add", "Checking", "-6", "CAFE ROMA 23")
        return app
    }

    /// Builds reducers on this app's books. To them, the app's commands are another process.
    func makeContainer() -> AccountsContainer {
        AccountsContainer(platform: platform)
    }

    /// Every transaction, newest first.
    func storedRows() async throws -> [Transaction] {
        let listTransactions = ListTransactionsUseCase(books: makeContainer().books)
        let page = try await listTransactions.execute(FilterDraft(), PageRequest(size: nil)).get()
        return page.items.map(\.transaction)
    }

    /// The newest transaction as `transactions` prints it, with single spaces.
    func newest() async throws -> String {
        let table = try await run("transactions", "--limit", "1").text
        let lineBelowHeading = table.split(separator: "\n").dropFirst().joined()
        return lineBelowHeading.split(separator: " ").joined(separator: " ")
    }
}
