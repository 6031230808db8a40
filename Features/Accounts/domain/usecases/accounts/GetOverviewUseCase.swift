import CoreDomain

/// Sums up the books for the home screen and the list of accounts.
struct GetOverviewUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute() async -> Result<Overview, AccountsError> {
        await books.read(\.accounts, \.budgets, \.totals, \.schedules, \.transactions) {
            accounts,
            budgets,
            totals,
            schedules,
            transactions in
            let allAccounts = try accounts.all()
            let currency = allAccounts.usualCurrency
            let month = Month(of: time.today)

            let categoryTotals = try totals.byCategory(in: month)
            let usualTotals = categoryTotals.filter { $0.amount.currency == currency }
            let progress = try BudgetCalculator(budgets: budgets.all(), totals: totals)
                .progress(in: month)
            let uncategorised = TransactionFilter(onlyUncategorised: true)
            let overdue = try ScheduleSettler(transactions)
                .overdue(among: schedules.all(), today: time.today)

            return Overview(
                accounts: allAccounts,
                month: month,
                report: CategoryReport(currency: currency, totals: usualTotals),
                overspentBudgets: progress.filter(\.isOverspent),
                uncategorisedCount: try totals.count(matching: uncategorised),
                overdueSchedules: overdue
            )
        }
    }
}
