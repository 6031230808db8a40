import CoreDomain

/// As much of a transaction as matching needs, since an import may look at a million.
struct TransactionDigest: Equatable, Sendable {
    let id: Transaction.ID
    let date: CalendarDay
    let amount: Int
    let fingerprint: Fingerprint
    /// Whether it is neither split nor part of a transfer.
    let isPlain: Bool
}
