/// How a statement came. A bank words and dates the same transaction differently in each.
enum StatementOrigin: String, Sendable {
    case csv
    case ofx
    case qif
    case camt
    case mt940
    /// Another program's books, which were moved in.
    case movedIn
    /// The app's own CSV, which has each transaction as the user left it.
    case export
    /// A bank's server. Unlike a file, it promises that an id always names the same transaction.
    case server
}
