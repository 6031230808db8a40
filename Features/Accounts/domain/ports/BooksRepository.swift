import CoreDomain

/// Lends out the ports of the books for one transaction, so that no other process can write
/// between a check and the write that depends on it. Use cases reach it through `Books`.
protocol BooksRepository: Sendable {
    /// Runs `body` on one consistent state of the books.
    func read<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError>

    /// Runs `body` as one transaction and one undo step. Nothing that it wrote is kept if it
    /// throws, or if its outcome has no action.
    func change<Outcome: ChangeOutcome>(
        _ body: @Sendable (BooksPorts) throws -> Outcome
    ) async -> Result<Outcome, AccountsError>

    /// Runs `body` as one transaction that makes no undo step. Nothing is kept if it throws.
    func writeWithoutUndo<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) async -> Result<Value, AccountsError>

    /// The steps that `change` has made.
    var undoHistory: any Undoing { get }
}
