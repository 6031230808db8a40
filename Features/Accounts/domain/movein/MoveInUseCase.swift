/// Adds what is new in another program's books, as one undo step.
struct MoveInUseCase: Sendable {
    let books: Books

    func execute(
        _ foreign: ForeignBooks,
        isDryRun: Bool
    ) async -> Result<MoveInOutcome, AccountsError> {
        let plan = MoveInPlan(foreign)

        return await books.change(\.accountMover, \.rules, \.budgets) { mover, rules, budgets in
            var outcome = MoveInOutcome(source: foreign.source, isDryRun: isDryRun)
            outcome.notes = plan.notes

            try mover.move(plan, recordingIn: &outcome)
            outcome.rules = try add(foreign.rules, to: rules)
            outcome.budgets = try add(foreign.budgets, to: budgets)
            return outcome
        }
    }

    /// A rule that the books have for the same text stays as it is.
    private func add(_ foreign: [Rule], to rules: any RuleStore) throws -> Int {
        var texts = Set(try rules.all().map { $0.text.lowercased() })
        let newRules = foreign.filter { texts.insert($0.text.lowercased()).inserted }
        for rule in newRules {
            try rules.add(rule)
        }
        return newRules.count
    }

    private func add(_ foreign: [Budget], to budgets: any BudgetStore) throws -> Int {
        var ids = Set(try budgets.all().map(\.id))
        let newBudgets = foreign.filter { ids.insert($0.id).inserted }
        for budget in newBudgets {
            try budgets.add(budget)
        }
        return newBudgets.count
    }
}
