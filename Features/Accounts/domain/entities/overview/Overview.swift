/// The books at a glance: the balances, this month so far, and what needs attention.
struct Overview: Equatable, Sendable {
    let accounts: [Account]
    let month: Month
    /// The month in the user's usual currency.
    let report: CategoryReport
    let overspentBudgets: [BudgetProgress]
    let uncategorisedCount: Int
    var overdueSchedules: [ScheduleStatus] = []

    /// A card or a loan is meant to be below zero, and any other account is not.
    var overdrawnAccounts: [Account] {
        accounts.filter { account in
            !account.isClosed && !account.kind.isLiability && account.balance.minorUnits < 0
        }
    }
}
