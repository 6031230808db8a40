/// Knows which tags are in use. `TransactionStore` saves them with their transactions.
protocol TagStore {
    /// Every tag that a transaction has, in no particular order.
    func all() throws -> [Tag]
}
