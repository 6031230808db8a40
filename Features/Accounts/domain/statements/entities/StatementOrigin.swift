/// How a statement came. A bank words and dates the same transaction differently in each.
enum StatementOrigin: String, Sendable {
    case csv, ofx, qif
    /// Satchel's own CSV, which has each transaction as the user left it.
    case export
    /// It promises that each id names one transaction for good. No file does.
    case server
}
