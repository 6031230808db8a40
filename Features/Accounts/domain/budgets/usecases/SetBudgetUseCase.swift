import CoreDomain

/// Sets what may be spent on a category. A category has one budget for each currency.
struct SetBudgetUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// Changes the budget that the category has in that currency, or makes one.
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
        let present = Month(of: time.today)
        let month = draft.months.first ?? present
        try Budget.requireNear(month, to: present)
        let currency = try draft.currency ?? accounts.all().usualCurrency
        let amount = try draft.amount.map { try Money(typed: $0, currency) }
        let category = try CategorySpeller(categories).check(draft.category)

        let blank = Budget(category: category.name, limit: Money(0, currency))
        let stored = try budgets.all().first { $0.id == blank.id }
        try check(amount, for: draft, isNew: stored == nil)
        if let question = consent.firstUnanswered(of: [category.question]) {
            return .needsConsent(question)
        }

        var budget = stored ?? blank
        if let amount {
            budget.set(amount, for: draft.months)
        }
        if let isOn = draft.rollsOver {
            budget.setRollover(isOn, for: draft.months, present: present)
        }
        budget.coversSubcategories = draft.coversSubcategories ?? budget.coversSubcategories

        try budgets.delete(budget)
        try budgets.add(budget)
        let action = BudgetAction.set(budget, amount: amount, for: draft.months, asOf: month)
        return .done(Change(budget, .budget(action)))
    }

    /// Zero can pause or end a budget. It cannot be the amount of every month, or start a budget.
    private func check(_ amount: Money?, for draft: BudgetDraft, isNew: Bool) throws {
        guard let units = amount?.minorUnits else {
            guard !isNew else { throw AccountsError.unknownBudget(draft.category) }
            return
        }
        let mayBeZero = draft.months != .every && !isNew
        guard units > 0 || (units == 0 && mayBeZero) else { throw AccountsError.notPositive }
    }
}
