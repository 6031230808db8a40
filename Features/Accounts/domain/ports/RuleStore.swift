/// Keeps the rules that give payees their categories and tidy names.
protocol RuleStore {
    /// Every rule, oldest first.
    func all() throws -> [Rule]

    /// Adds a rule, and returns it with its id.
    @discardableResult
    func add(_ rule: Rule) throws -> Rule

    func delete(_ rule: Rule) throws
}
