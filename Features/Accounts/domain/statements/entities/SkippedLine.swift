/// A line of a statement that gave no transaction.
struct SkippedLine: Equatable, Sendable {
    enum Reason: Equatable, Sendable {
        case header, summary, text, otherAccount
        case continuation(of: Int)
        /// With the bank's word for it, such as "Pending".
        case notPosted(String)
        /// It looks like a transaction, so it stops the import unless the user says to skip it.
        case unreadable(Flaw)
    }

    enum Flaw: Error, Equatable {
        case date(String)
        case amount(String)
        case direction(String)
        case currency(String)
        case columns, cutOff, investment
    }

    let line: Int
    let reason: Reason

    var isUnreadable: Bool { if case .unreadable = reason { true } else { false } }
}
