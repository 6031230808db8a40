import Accounts
import TestSupport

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
            "--category",
            "Salary",
            "--date",
            "2026-03-01",
            "--cleared"
        )
        try await app.run(
            "add",
            "Checking",
            "-42.10",
            "Corner Shop",
            "--category",
            "Groceries",
            "--date",
            "2026-03-02"
        )
        try await app.run("add", "Checking", "-4.50", "CAFE ROMA 17", "--date", "yesterday")
        try await app.run("add", "Checking", "-6", "CAFE ROMA 23")
        return app
    }

    /// The newest transaction as `transactions` prints it, with single spaces.
    func newest() async throws -> String {
        try await run("transactions", "--limit", "1").text.split(separator: "\n").dropFirst()
            .joined()
            .split(separator: " ").joined(separator: " ")
    }
}
