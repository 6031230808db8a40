/// Shows how far the cleared transactions are from a statement's closing balance.
struct CompareStatementUseCase: Sendable {
    let books: Books

    func execute(_ closing: ClosingDraft) async -> Result<Reconciliation, AccountsError> {
        await books.read(\.accounts, \.transactions, \.totals) { accounts, transactions, totals in
            try StatementComparer(accounts: accounts, transactions: transactions, totals: totals)
                .compare(with: closing)
        }
    }
}
