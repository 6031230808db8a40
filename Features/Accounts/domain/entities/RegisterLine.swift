/// A transaction, with the account's balance after it.
struct RegisterLine: Equatable, Sendable, Identifiable {
    let transaction: Transaction
    /// It is `nil` in a list that mixes accounts or leaves rows out, where it would not add up.
    let balance: Money?

    var id: Transaction.ID { transaction.id }
}
