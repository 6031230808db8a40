import CoreDomain

/// Runs a use case's work as one transaction, on only the ports that it names.
///
///     await books.change(\.rules) { rules in
///         try rules.delete(rule)
///         return Change(rule, .removedRules([rule]))
///     }
///
/// The ports are valid only inside the closure.
struct Books: Sendable {
    private let repository: any BooksRepository

    init(repository: any BooksRepository) {
        self.repository = repository
    }

    /// Undoes and redoes what `change` has done.
    var undoHistory: any Undoing { repository.undoHistory }

    /// Runs `body` on one consistent state of the books.
    func read<each Port, Value: Sendable>(
        _ needed: repeat any KeyPath<BooksPorts, each Port> & Sendable,
        body: @Sendable (repeat each Port) throws -> Value
    ) async -> Result<Value, AccountsError> {
        await repository.read { ports in
            try body(repeat ports[keyPath: each needed])
        }
    }

    /// Runs `body` as one undo step. Nothing is kept if it throws, or if it ends with a question
    /// instead of a change.
    func change<each Port, Outcome: ChangeOutcome>(
        _ needed: repeat any KeyPath<BooksPorts, each Port> & Sendable,
        body: @Sendable (repeat each Port) throws -> Outcome
    ) async -> Result<Outcome, AccountsError> {
        await recordStep { ports in
            try body(repeat ports[keyPath: each needed])
        }
    }

    /// Runs `body` as one transaction that makes no undo step. It is for facts that undo
    /// cannot take back, such as a request that was sent to a bank.
    func writeWithoutUndo<each Port, Value: Sendable>(
        _ needed: repeat any KeyPath<BooksPorts, each Port> & Sendable,
        body: @Sendable (repeat each Port) throws -> Value
    ) async -> Result<Value, AccountsError> {
        await repository.writeWithoutUndo { ports in
            try body(repeat ports[keyPath: each needed])
        }
    }

    private func recordStep<Outcome: ChangeOutcome>(
        _ body: @Sendable (BooksPorts) throws -> Outcome
    ) async -> Result<Outcome, AccountsError> {
        await repository.change { ports in
            let outcome = try body(ports)
            guard try ports.totals.turnover() < Double(Money.booksLimit) else {
                throw AccountsError.tooLarge
            }
            return outcome
        }
    }
}
