/// The columns of a file, and the role that each was read in.
struct ColumnReading: Equatable, Sendable {
    /// One column of the file.
    struct Column: Equatable, Sendable {
        /// Counts from 1.
        let number: Int
        /// It is empty in a file without a header.
        let heading: String
        /// It is `nil` for a column that does not change the books.
        let role: ColumnRole?
        /// Its first few different cells.
        let examples: [String]

        /// A row needs a date, a payee and an amount, so those can only move to another column.
        var canBeIgnored: Bool { role != .date && role != .payee && role != .amount }
    }

    /// The roles that are worked out together, so that naming one must keep the others.
    private static let moneyRoles: [ColumnRole] = [.amount, .debit, .credit]

    /// It is empty for a format whose fields have fixed roles, such as OFX.
    var columns: [Column] = []
    /// The number of the column that the user has named for a role, or 0 for none.
    var chosen: [ColumnRole: Int] = [:]

    /// The choice that gives one column another role, or none, and keeps the earlier choices.
    func choice(giving role: ColumnRole?, to changed: Column) -> ColumnChoice {
        var numbers = chosen
        if role == .amount {
            numbers[.debit] = nil
            numbers[.credit] = nil
        } else if let role, Self.moneyRoles.contains(role) {
            numbers[.debit] = number(of: .debit)
            numbers[.credit] = number(of: .credit)
            numbers[.amount] = nil
        } else if role == nil, changed.role == .debit || changed.role == .credit {
            numbers[.debit] = number(of: .debit)
            numbers[.credit] = number(of: .credit)
        }
        numbers = numbers.filter { _, number in number != changed.number }

        if let role {
            numbers[role] = changed.number
        } else if let oldRole = changed.role {
            numbers[oldRole] = 0
        }
        return ColumnChoice(columns: numbers.mapValues(String.init))
    }

    private func number(of role: ColumnRole) -> Int? {
        columns.first { $0.role == role }?.number
    }
}
