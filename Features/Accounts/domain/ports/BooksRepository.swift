/// Lends out the books for one unit of work, so that a use case can check and write with no other process between.
protocol BooksRepository: Sendable {
    /// Runs `body` on one consistent state.
    func read<Value: Sendable>(_ body: @Sendable (any Books) throws -> Value) async -> Result<
        Value, AccountsError
    >
    /// Runs `body` as one undo step: all of it, or none if it throws.
    func change<Value>(
        _ body: @Sendable (any Books) throws -> Change<Value>
    ) async -> Result<Change<Value>, AccountsError>
    /// Takes back the last step, and returns its summary.
    func undo() async -> Result<String, AccountsError>
}
