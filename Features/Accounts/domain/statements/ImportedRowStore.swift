import CoreDomain

/// A row as its bank gave it. It outlives edits to its transaction, and its deletion, so that neither comes back.
struct ImportedRow: Equatable, Sendable {
    let transactionID: Int
    let origin: StatementOrigin
    let date: CalendarDay
    let amount: Int
    let fingerprint: Fingerprint
    var bankID = ""

    var wording: MatchKey { MatchKey(date, amount, fingerprint) }
}

/// The part of the books that remembers what came from banks.
protocol ImportedRowStore {
    func rows(of account: Account, in days: ClosedRange<CalendarDay>) throws
        -> [ImportedRow]
    /// The transactions that came from a bank or were matched with a row of one, or else all the others.
    func entries(of account: Account, in days: ClosedRange<CalendarDay>, imported: Bool) throws
        -> [Entry]
    /// Adds a transaction for each row.
    func add(_ rows: [BankStatement.Row], to account: Account, from origin: StatementOrigin) throws
    /// Notes that each transaction, which the books had already, stands for its row.
    func note(
        _ rows: some Sequence<(id: Int, row: BankStatement.Row)>,
        in account: Account,
        from origin: StatementOrigin
    )
        throws

}

/// As much of a transaction as matching needs, since an import may look at a million.
struct Entry: Equatable, Sendable {
    let id: Int
    let date: CalendarDay
    let amount: Int
    let fingerprint: Fingerprint
    /// Neither split nor part of a transfer.
    let isPlain: Bool
}
