import CoreFiles

/// Which column of a CSV file has which role. Columns count from 0.
struct ColumnRoles: Hashable {
    /// The index of a role that is turned off. Such a role is settled, so no column is sought.
    static let turnedOff = -1

    private var indices: [ColumnRole: Int] = [:]

    /// The index, `turnedOff`, or `nil` while the role is not settled.
    subscript(role: ColumnRole) -> Int? {
        get { indices[role] }
        set { indices[role] = newValue }
    }

    /// The column to read the role from, if it has one.
    func column(for role: ColumnRole) -> Int? {
        indices[role] == Self.turnedOff ? nil : indices[role]
    }

    /// The settled roles as the user counts columns: from 1, with 0 for a role that is turned off.
    var numbers: [ColumnRole: Int] { indices.mapValues { $0 + 1 } }

    func uses(_ column: CSVColumn) -> Bool {
        indices.values.contains(column.index)
    }

    func setting(_ role: ColumnRole, to index: Int?) -> ColumnRoles {
        var roles = self
        roles[role] = index
        return roles
    }

    /// The answer that picks the columns of some roles, and keeps what the user chose before.
    func answer(
        keeping earlier: ColumnChoice?,
        naming named: [ColumnRole] = [.amount, .debit, .credit, .fee]
    ) -> StatementAnswer {
        var columns = earlier?.columns ?? [:]
        for role in named {
            if let index = indices[role] {
                columns[role] = String(index + 1)
            }
        }
        return .columns(ColumnChoice(columns: columns))
    }
}

extension ColumnRoles {
    /// Finds the columns that the user has named.
    init(_ choice: ColumnChoice?, in sample: CSVSample) throws {
        let names = choice?.columns ?? [:]
        indices = try names.mapValues { try Self.index(ofColumn: $0, in: sample) }
    }

    /// The user counts from 1, so the 0 that turns a role off becomes `turnedOff`.
    private static func index(ofColumn name: String, in sample: CSVSample) throws -> Int {
        if let number = Int(name), (0...sample.columns.count).contains(number) {
            return number - 1
        }
        let headings = sample.columns.map(\.heading.text)
        guard let index = headings.firstIndex(where: { $0.folded == name.folded }) else {
            throw AccountsError.statement(.unknownColumn(name, headings: headings))
        }
        return index
    }
}
