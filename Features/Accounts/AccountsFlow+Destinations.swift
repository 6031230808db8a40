import CoreFeature
import CorePresentation
import CoreUI

/// Says what the palette can open: the feature's screens, and what a search has found.
struct AccountsDestinations {
    let container: AccountsContainer

    /// Each has the key that opens it from the list of accounts.
    var screens: [Destination] {
        [
            destination("Search transactions", key: "/") { $0.searchScreen() },
            destination("Categorise transactions", key: "c") { $0.queueScreen() },
            destination("Review", key: "V") { $0.reviewScreen() },
            destination("Month report", key: "m") { $0.monthReportScreen() },
            destination("Trend", key: "T") { $0.trendScreen() },
            destination("Budgets", key: "b") { $0.budgetsScreen() },
            destination("Net worth", key: "w") { $0.netWorthScreen() },
            destination("Exchange rates", key: "X") { $0.ratesScreen() },
            destination("Schedules", key: "S") { $0.schedulesScreen() },
            destination("Find bills that recur") { $0.proposalsScreen() },
            destination("Forecast", key: "F") { $0.forecastScreen() },
            destination("Rules", key: "R") { $0.rulesScreen() },
            destination("Tags", key: "#") { $0.tagsScreen() },
            destination("Bank", key: "B") { $0.bank() },
            destination("Likely transfers", key: "p") { $0.transfers() },
            destination("Matches", key: "s") { $0.matchesScreen() },
            destination("Import several statements", key: "I") { $0.batchForm() },
            destination("Move in from another program", key: "v") { $0.moveInForm() },
            destination("New account", key: "n") { $0.firstScreen(leadingTo: .openAccount) },
            destination("New transfer", key: "t") { $0.firstScreen(leadingTo: .transfer) },
            destination("Import a statement", key: "i") { $0.firstScreen(leadingTo: .statement) },
            destination("New budget") { $0.newBudgetScreen() },
            destination("New rule") { _ in Screen(container.ruleForm(example: nil)) },
            destination("Export the books", key: "x") { _ in Screen(container.exportForm) },
        ]
    }

    /// An account opens its register, and a transaction its details.
    func destinations(for findings: SearchBooksUseCase.Findings) -> [Destination] {
        let registers = findings.accounts.map { account in
            destination(account.name, detail: account.balance.description) { flow in
                flow.registerScreen(FilterDraft(account: account.name))
            }
        }
        let details = findings.transactions.map { transaction in
            destination(transaction.payee, detail: transaction.particulars) { flow in
                flow.detailsScreen(for: transaction, accounts: findings.openAccountNames)
            }
        }
        return registers + details
    }

    private func destination(
        _ title: String,
        detail: String = "",
        key: Key? = nil,
        screen: @escaping @MainActor @Sendable (AccountsFlow) -> Screen
    ) -> Destination {
        Destination(title, detail: detail, key: key) { navigator in
            navigator.push(screen(AccountsFlow(container: container, navigator: navigator)))
        }
    }
}
