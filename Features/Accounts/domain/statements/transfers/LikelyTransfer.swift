/// Two transactions that may be one movement of money, seen on two accounts' statements.
struct LikelyTransfer: Equatable, Sendable, Identifiable {
    let sent: Transaction
    let received: Transaction

    var id: Transaction.ID { sent.id }
    var sides: TransferSides { TransferSides(first: sent.id, second: received.id) }
}

/// The ids of the two sides of a transfer, in either order.
struct TransferSides: Equatable, Sendable {
    let first: Transaction.ID
    let second: Transaction.ID
}
