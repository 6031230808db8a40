import CoreFeature
import CorePresentation

/// The screens for budgets.
extension AccountsFlow {
    func budgetsScreen() -> Screen {
        let state = BudgetsReducer.State(month: container.thisMonth)
        let store = Store(container.budgetsReducer, state: state)

        return Screen(BudgetsViewModel(store: store), view: BudgetsView.init) { route in
            switch route {
            case .budgetForm(let budget, let month, let extent):
                navigator.push(Screen(container.budgetForm(for: budget, in: month, extent)))
            case .moveForm(let source):
                navigator.push(Screen(container.moveBudgetForm(from: source)))
            case .register(let filter):
                navigator.push(registerScreen(filter))
            }
        }
    }

    func newBudgetScreen() -> Screen {
        Screen(container.budgetForm(for: nil, in: container.thisMonth, .short))
    }
}
