/// Locks the ticked rows, once they agree with the statement. Returns how many there were.
struct ReconcileUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ draft: ClosingDraft, tickingAll: Bool) async -> Result<
        Change<Int>, AccountsError
    > {
        await repository.change { books in
            var comparison = try books.reconciliation(typed: draft)
            if tickingAll { comparison.set(comparison.rows, ticked: true) }
            guard comparison.difference.minorUnits == 0 else {
                throw AccountsError.unbalanced(comparison.difference, comparison.culprits)
            }
            let ids = comparison.tickedIDs.sorted()
            try books.setStatus(.reconciled, of: ids)
            return Change(
                ids.count,
                "Reconciled \(comparison.account.name) at \(comparison.statement) on \(comparison.date)"
            )
        }
    }
}
