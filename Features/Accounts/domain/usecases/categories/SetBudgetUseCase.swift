import CoreDomain

/// Sets what may be spent on a category each month. A category has one budget for each currency.
struct SetBudgetUseCase: Sendable {
    let books: Books

    /// Sets a budget in place of any that its category has in that currency.
    func execute(_ draft: BudgetDraft, consent: Consent) async -> ConsentResult<Budget> {
        await books.change(\.accounts, \.categories, \.budgets) { accounts, categories, budgets in
            try set(draft, consent: consent, accounts, categories, budgets)
        }
    }

    /// Does the same from a budget that a screen has shown, unless that has changed since.
    func execute(
        over seen: Budget,
        _ draft: BudgetDraft,
        consent: Consent
    ) async -> EditResult<Budget> {
        await books.change(\.accounts, \.categories, \.budgets) { accounts, categories, budgets in
            guard let stored = try budgets.all().first(where: { $0.id == seen.id }) else {
                throw AccountsError.removedElsewhere
            }
            guard stored == seen else { return .changedElsewhere(stored) }
            return .saved(try set(draft, consent: consent, accounts, categories, budgets))
        }
    }

    private func set(
        _ draft: BudgetDraft,
        consent: Consent,
        _ accounts: any AccountStore,
        _ categories: any CategoryStore,
        _ budgets: any BudgetStore
    ) throws -> ConsentOutcome<Budget> {
        let currency = try draft.currency ?? accounts.all().usualCurrency
        let limit = try Money(typed: draft.amount, currency)
        guard limit.minorUnits > 0 else { throw AccountsError.notPositive }
        let category = try CategorySpeller(categories).check(draft.category)
        if let question = consent.firstUnanswered(of: [category.question]) {
            return .needsConsent(question)
        }

        let budget = Budget(category: category.name, limit: limit)
        try budgets.delete(budget)
        try budgets.add(budget)
        return .done(Change(budget, .setBudget(budget)))
    }
}
