/// Goes through the transactions by their payees, and changes many at once.
protocol PayeeStore {
    /// Hands over one row at a time, so that long books need not fit in memory.
    func forEachRow(_ selection: PayeeRow.Selection, _ body: (PayeeRow) throws -> Void) throws

    /// Gives a category to those of the transactions that still need one, and counts them.
    func fill(_ ids: [Transaction.ID], with category: String) throws -> Int

    /// A transaction that has no bank's text gets its former payee as that.
    func rename(_ ids: [Transaction.ID], to payee: String) throws
}

extension PayeeRow {
    enum Selection {
        /// Every transaction, in any order.
        case all
        /// Those that need a category, in any order.
        case uncategorised
        /// All the others, newest first.
        case filed
    }
}
