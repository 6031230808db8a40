/// Lends out the ports of the books for one transaction, so that no other process can write
/// between a check and the write that depends on it. Use cases reach it through `Books`.
protocol BooksRepository: Sendable {
    /// Runs `body` on one consistent state of the books.
    func read<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError>

    /// Runs `body` as one transaction. Nothing that it wrote is kept if it throws, or if
    /// `shouldKeep` refuses its value.
    func write<Value: Sendable>(
        keepingIf shouldKeep: @Sendable (Value) -> Bool,
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError>
}
