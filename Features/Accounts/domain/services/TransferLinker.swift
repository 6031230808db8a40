/// Makes two saved transactions the sides of one transfer.
struct TransferLinker {
    private let transactions: any TransactionStore

    init(_ transactions: any TransactionStore) {
        self.transactions = transactions
    }

    /// Returns the two sides in the order in which they were given.
    @discardableResult
    func link(_ first: Transaction, _ second: Transaction) throws -> [Transaction] {
        try [point(first, at: second), point(second, at: first)]
    }

    /// A transfer is neither income nor spending, so a side loses its categories.
    private func point(_ side: Transaction, at other: Transaction) throws -> Transaction {
        var side = side
        side.category = nil
        side.splits = []
        side.counterpart = Transaction.Counterpart(id: other.id, accountName: other.accountName)
        return try transactions.save(side)
    }
}
