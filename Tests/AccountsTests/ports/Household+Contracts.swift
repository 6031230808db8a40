@testable import Accounts

/// What the contract suites of the books' ports share. Each runs on the fake and on SQLite.
extension Household {
    /// Has the accounts of `withAccounts`, and these transactions:
    ///
    ///     #1  2026-03-02  Bank   -5.00  Café      Food, with the note "with Ann"
    ///     #2  2026-03-01  Bank  -30.00  Market    Food -10.00 and Home -20.00
    ///     #3  2026-02-27  Bank   70.00  Wages     no category, cleared
    ///     #4  2026-03-14  Bank   -9.00  Transfer  to Cash
    ///     #5  2026-03-14  Cash    9.00  Transfer  from Bank
    static func withTransactions(_ adapter: Adapter) async throws -> Household {
        let home = try await withAccounts(adapter)
        try await home.add("-5", "Café", on: "2026-03-02", category: "Food", note: "with Ann")
        let market = try await home.add("-30", "Market", on: "2026-03-01")
        try await home.split(market.id, ["Food": "-10", "Home": "-20"])
        try await home.add("70", "Wages", on: "2026-02-27", isCleared: true)
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "9"))
        return home
    }

    /// Runs `body` on the ports themselves, as one transaction.
    @discardableResult
    func usingPorts<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async throws -> Value {
        try await repository.writeWithoutUndo(body).get()
    }
}
