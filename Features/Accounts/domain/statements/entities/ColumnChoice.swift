import CoreDomain

/// The columns that the user has named. The rest are still worked out.
struct ColumnChoice: Equatable, Sendable, CustomStringConvertible {
    enum Role: String, CaseIterable, Sendable {
        case date, payee, note, category, amount, debit, credit, direction, fee, balance, currency,
            status, account
    }

    /// A heading, or a number that counts from 1. Zero says that no column has the role.
    let columns: [Role: String]

    var description: String {
        Role.allCases.compactMap { role in columns[role].map { "\(role.rawValue)=\($0)" } }.joined(
            separator: ","
        )
    }
}

extension ColumnChoice {
    /// Reads `date=1,amount=Net`, or the roles in the file's order with `-` for a column to pass over.
    init(typed: String) throws(AccountsError) {
        var columns: [Role: String] = [:]
        for (number, entry) in zip(
            1...,
            typed.split(separator: ",", omittingEmptySubsequences: false)
        ) {
            let parts = entry.split(separator: "=", maxSplits: 1).map(\.trimmed)
            guard let name = parts.first, name != "-", name != "" else { continue }
            guard let role = Role(rawValue: name.lowercased()), columns[role] == nil else {
                throw .statement(.invalidAnswer(.columns, name))
            }
            columns[role] = parts.count == 2 ? parts[1] : String(number)
        }
        self.init(columns: columns)
    }
}
