import CorePresentation

enum BudgetsEvent: Sendable {
    case moved(Move)
    case earlier, later, add, edit, remove
    case undo(UndoEvent)
    case loaded(Result<[BudgetProgress], AccountsError>)
    case finished(Notice)
}

struct BudgetsReducer: Reducer {
    struct State: Equatable {
        var month: Month
        var budgets = ListState<BudgetProgress>()
    }

    enum Route: Equatable { case set(Budget?) }

    let list: ListBudgetsUseCase
    let remove: RemoveBudgetUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<BudgetsEvent, Route> {
        .load { [month = state.month] in .loaded(await list.execute(month)) }
    }

    func reduce(_ state: inout State, _ event: BudgetsEvent) -> Effect<BudgetsEvent, Route> {
        let budget = state.budgets.selected?.budget
        switch event {
        case .moved(let move): state.budgets.move(move)
        case .earlier: return show(state.month.previous, &state)
        case .later: return show(state.month.next, &state)
        case .add: return .route(.set(nil))
        case .edit: return .route(.set(budget))
        case .remove:
            guard let budget else { break }
            return .commit {
                .finished(
                    Notice(
                        await remove.execute(budget.category, currency: budget.limit.currency),
                        success: \.sentence
                    )
                )
            }
        case .undo(let event):
            return undo.reduce(event, as: BudgetsEvent.undo, finished: BudgetsEvent.finished)
        case .loaded(let result): state.budgets.receive(result)
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    private func show(_ month: Month, _ state: inout State) -> Effect<BudgetsEvent, Route> {
        state.month = month
        return refresh(&state)
    }
}
