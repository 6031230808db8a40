import CoreDomain

/// What a column of a CSV file can hold.
enum ColumnRole: String, CaseIterable, Sendable {
    case date, payee, note, category
    case amount, debit, credit, direction, fee, balance
    case currency, status, account
}

/// The columns that the user has named. The rest are still worked out.
struct ColumnChoice: Equatable, Sendable, CustomStringConvertible {
    /// It says that no column has the role.
    static let noColumn = "0"

    /// Each is a heading, a number that counts from 1, or `noColumn`.
    let columns: [ColumnRole: String]

    /// Such as `date=1,amount=Net`.
    var description: String {
        let entries = ColumnRole.allCases.compactMap { role in
            columns[role].map { "\(role.rawValue)=\($0)" }
        }
        return entries.joined(separator: ",")
    }

    /// Adds a later choice, which wins where the two differ. A column has one role, and the
    /// amounts are either in one column or in two.
    func changed(by later: ColumnChoice) -> ColumnChoice {
        var kept = columns.filter { _, name in
            name == Self.noColumn || !later.columns.values.contains(name)
        }
        if later.namesColumn(for: .amount) {
            kept[.debit] = nil
            kept[.credit] = nil
        }
        if later.namesColumn(for: .debit) || later.namesColumn(for: .credit) {
            kept[.amount] = nil
        }
        return ColumnChoice(columns: kept.merging(later.columns) { _, newer in newer })
    }

    private func namesColumn(for role: ColumnRole) -> Bool {
        columns[role, default: Self.noColumn] != Self.noColumn
    }
}

extension ColumnChoice {
    /// Reads `date=1,amount=Net`, or roles in the file's order such as `date,-,payee,amount`.
    init(typed: String) throws(AccountsError) {
        var columns: [ColumnRole: String] = [:]
        let entries = typed.split(separator: ",", omittingEmptySubsequences: false)

        for (position, entry) in zip(1..., entries) {
            let parts = entry.split(separator: "=", maxSplits: 1).map(\.trimmed)
            guard let name = parts.first, name != "-", !name.isEmpty else { continue }
            guard let role = ColumnRole(rawValue: name.lowercased()), columns[role] == nil else {
                throw .statement(.invalidAnswer(.columns, name))
            }
            columns[role] = parts.count == 2 ? parts[1] : String(position)
        }
        self.init(columns: columns)
    }
}
