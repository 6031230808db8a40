import CoreDomain

/// Moves money from one budget to another for one month, by giving both an amount of their own
/// in that month.
struct MoveBudgetUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// The change's value is where the two budgets then stand, with the one that gave first.
    func execute(
        _ draft: BudgetMoveDraft,
        consent: Consent
    ) async -> ConsentResult<[BudgetProgress]> {
        await books.change(\.categories, \.budgets, \.totals) { categories, budgets, totals in
            let month = draft.month
            try Budget.requireNear(month, to: Month(of: time.today))

            let allBudgets = try budgets.all()
            let before = try BudgetCalculator(budgets: allBudgets, totals: totals)
                .progress(in: month)
            let source = try source(of: draft, among: before)
            let amount = try amount(of: draft, from: source)

            let category = try CategorySpeller(categories).check(draft.to)
            let blank = Budget(category: category.name, limit: Money(0, amount.currency))
            guard blank.id != source.id else { throw AccountsError.budget(.sameCategory) }
            if let question = consent.firstUnanswered(of: [category.question]) {
                return .needsConsent(question)
            }

            let target = allBudgets.first { $0.id == blank.id } ?? blank
            try add(amount.negated, to: source.budget, in: month, budgets)
            try add(amount, to: target, in: month, budgets)

            let after = try BudgetCalculator(budgets: budgets.all(), totals: totals)
                .progress(in: month)
            let both = after.filter { $0.id == source.id } + after.filter { $0.id == target.id }
            let action = BudgetAction.moved(
                amount,
                from: source.budget.category,
                to: target.category,
                in: month
            )
            return .done(Change(both, .budget(action)))
        }
    }

    private func source(
        of draft: BudgetMoveDraft,
        among progress: [BudgetProgress]
    ) throws(AccountsError) -> BudgetProgress {
        let choice = BudgetChoice(category: draft.from, currency: draft.currency)
        let candidates = progress.filter { choice.includes($0.budget) }
        guard let source = candidates.first else {
            throw .budget(.noneInMonth(draft.from, draft.month))
        }
        guard candidates.count == 1 else {
            throw .budget(.severalCurrencies(source.budget.category))
        }
        return source
    }

    /// Money that is already spent may move, which leaves its budget overspent.
    private func amount(
        of draft: BudgetMoveDraft,
        from source: BudgetProgress
    ) throws(AccountsError) -> Money {
        let currency = source.budget.currency
        let amount = try Money(typed: draft.amount, currency)
        guard amount.minorUnits > 0 else { throw .notPositive }

        let most = max(source.available.minorUnits, source.budgeted.minorUnits, 0)
        guard amount.minorUnits <= most else {
            throw .budget(.tooLittle(source.budget.category, has: Money(most, currency)))
        }
        return amount
    }

    private func add(
        _ amount: Money,
        to budget: Budget,
        in month: Month,
        _ budgets: any BudgetStore
    ) throws {
        let units = (budget.amount(in: month)?.minorUnits ?? 0) + amount.minorUnits
        guard abs(units) < Money.limit else { throw AccountsError.tooLarge }

        var changed = budget
        changed.set(Money(units, amount.currency), for: .only(month))
        try budgets.delete(budget)
        try budgets.add(changed)
    }
}
