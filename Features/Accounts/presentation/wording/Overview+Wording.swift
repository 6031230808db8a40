import CorePresentation

extension Overview {
    /// What the user should see to, the most pressing first.
    var concerns: [Detail] {
        var concerns = overdrawnAccounts.map { account in
            Detail(account.name, "overdrawn by \(account.balance.magnitude)", needsAttention: true)
        }
        concerns += overdueSchedules.compactMap(\.concern)
        concerns += overspentBudgets.map { progress in
            let excess = progress.left.magnitude
            return Detail(
                progress.budget.category,
                "over budget by \(excess)",
                needsAttention: true
            )
        }
        if uncategorisedCount > 0 {
            let count = uncategorisedCount.counting("transaction")
            concerns.append(Detail("To categorise", count, needsAttention: true))
        }
        return concerns
    }
}

extension Card {
    /// The feature's card: what needs attention, then the balances and this month's spending.
    init(_ overview: Overview) {
        guard !overview.accounts.isEmpty else {
            self.init(text: "Open an account, then add transactions or import a bank's statement.")
            return
        }

        let openAccounts = overview.accounts.filter { !$0.isClosed }
        let balances = openAccounts.map { account in
            Detail(account.name, account.balance.description)
        }
        let spending = Detail(
            "Spent in \(overview.month.title)",
            overview.report.spending.description
        )
        self.init(details: overview.concerns + balances + [spending])
    }
}
