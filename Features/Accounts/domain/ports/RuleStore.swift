/// Keeps the rules that give categories to payees.
protocol RuleStore {
    /// Every rule, oldest first.
    func all() throws -> [Rule]

    /// Adds a rule, and returns it with its id.
    @discardableResult
    func add(_ rule: Rule) throws -> Rule

    func delete(_ rule: Rule) throws
}
