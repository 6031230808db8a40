import CorePresentation

/// What can happen on the list of budgets.
enum BudgetsEvent: Sendable {
    case selectionMoved(Move)
    case previousMonthTapped
    case nextMonthTapped
    case addTapped
    case editTapped
    case removeTapped
    case undo(UndoEvent)

    case budgetsLoaded(Result<[BudgetProgress], AccountsError>)
    case changeFinished(Notice)
}

/// The logic of the screen that shows what a month has spent of each budget.
struct BudgetsReducer: Reducer {
    struct State: Equatable {
        var month: Month
        var budgets = ListState<BudgetProgress>()
    }

    enum Route: Equatable {
        /// With no budget, the form sets a new one.
        case budgetForm(Budget?)
    }

    let listBudgets: ListBudgetsUseCase
    let removeBudget: RemoveBudgetUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<BudgetsEvent, Route> {
        let month = state.month
        return .load { .budgetsLoaded(await listBudgets.execute(month)) }
    }

    func reduce(_ state: inout State, _ event: BudgetsEvent) -> Effect<BudgetsEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.budgets.move(move)
            return .none

        case .previousMonthTapped:
            state.month = state.month.previous
            return refresh(&state)

        case .nextMonthTapped:
            state.month = state.month.next
            return refresh(&state)

        case .addTapped:
            return .route(.budgetForm(nil))

        case .editTapped:
            return .route(.budgetForm(state.budgets.selected?.budget))

        case .removeTapped:
            guard let budget = state.budgets.selected?.budget else { return .none }
            return .commit {
                let result = await removeBudget.execute(budget.category, currency: budget.currency)
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .undo(let event):
            return undo.reduce(event, as: Event.undo, finished: Event.changeFinished)

        case .budgetsLoaded(let result):
            state.budgets.receive(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
