/// Knows where categories are used. A category exists for as long as something uses its name.
protocol CategoryStore {
    /// Every category that a transaction, a rule, a budget or a schedule uses, sorted.
    func all() throws -> [String]

    /// Every payee but those of transfers, with its last category. The latest comes first.
    func payees() throws -> [KnownPayee]

    /// Renames a category in transactions, splits, rules, budgets and schedules, and in the banks'
    /// rows that matches keep for unmatching.
    func rename(_ oldName: String, to newName: String) throws
}
