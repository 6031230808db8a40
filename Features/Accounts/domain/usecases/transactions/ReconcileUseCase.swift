/// Locks the ticked transactions, once they agree with a statement.
struct ReconcileUseCase: Sendable {
    let books: Books

    /// The change's value is the number of transactions that were locked.
    func execute(_ closing: ClosingDraft, tickingAll: Bool) async -> ChangeResult<Int> {
        await books.change(\.accounts, \.transactions, \.totals) { accounts, transactions, totals in
            let comparer = StatementComparer(
                accounts: accounts,
                transactions: transactions,
                totals: totals
            )
            var comparison = try comparer.compare(with: closing)
            if tickingAll {
                comparison.set(comparison.rows, ticked: true)
            }
            guard comparison.difference.minorUnits == 0 else {
                throw AccountsError.unbalanced(comparison.difference, comparison.culprits)
            }

            try transactions.setStatus(.reconciled, of: comparison.tickedIDs.sorted())
            return Change(
                comparison.tickedIDs.count,
                .reconciled(comparison.account, balance: comparison.statement, date: closing.date)
            )
        }
    }
}
