/// A line of a statement that gave no transaction.
struct SkippedLine: Equatable, Sendable {
    /// Why it gave none.
    enum Reason: Equatable, Sendable {
        case header
        /// A total or a balance.
        case summary
        /// A title, a footer or other text.
        case text
        case otherAccount
        /// More of the description of the transaction on that line.
        case continuation(of: Int)
        /// With the bank's word for it, such as "Pending".
        case notPosted(String)
        /// The running balance does not count it.
        case notInBalance
        /// It looks like a transaction, so it stops the import unless the user says to skip it.
        case unreadable(Flaw)
    }

    /// What is wrong with an unreadable line, with the text of the cell at fault.
    enum Flaw: Error, Equatable {
        case date(String)
        case amount(String)
        case direction(String)
        case currency(String)
        /// It corrects another row, but says neither to replace nor to delete it.
        case correction(String)
        /// Its cells do not line up with the columns.
        case columns
        case cutOff
        case investment
    }

    let line: Int
    let reason: Reason

    var isUnreadable: Bool {
        guard case .unreadable = reason else { return false }
        return true
    }
}
