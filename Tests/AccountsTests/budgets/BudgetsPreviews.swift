import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

struct BudgetsPreviews {
    @Test func budgets() throws {
        let march = try Month("2026-03")
        let groceries = Budget(category: "Groceries", limit: dollars(400_00))
        var fun = Budget(category: "Fun", limit: dollars(50_00))
        fun.setRollover(true, for: .from(march.previous), present: march)
        let progress = [
            BudgetProgress(
                budget: groceries,
                month: march,
                carried: dollars(0),
                spent: dollars(30_00)
            ),
            BudgetProgress(
                budget: fun,
                month: march,
                carried: dollars(5_00),
                spent: dollars(60_00)
            ),
        ]
        let rows = Rows.sample(progress.map(BudgetRow.init))

        try Preview.check(
            "budgets",
            [
                Preview("empty", try budgets(.sample([]))),
                Preview("full", try budgets(rows)),
                Preview("failed", try budgets(.failed())),
                Preview("wide", size: .wide, try budgets(rows)),
            ]
        )
    }

    private func budgets(_ rows: Rows<BudgetRow>) throws -> BudgetsView {
        BudgetsView(
            state: BudgetsViewState(
                month: "March 2026",
                rows: rows,
                hasRollovers: true,
                totals: rows.isEmpty ? [] : ["Spent 90.00 of 455.00, 365.00 USD left"],
                transactions: .loaded([TransactionRow(of: try SampleBooks().groceries)])
            )
        )
    }
}
