import CorePresentation

/// What can happen on the list of budgets.
enum BudgetsEvent: Sendable {
    case list(ListEvent)
    case previousMonthTapped
    case nextMonthTapped
    case addTapped
    case addInFullTapped
    case editTapped
    case editInFullTapped
    case moveTapped
    case removeTapped
    case showTransactionsTapped

    case budgetsLoaded(Result<[BudgetProgress], AccountsError>)
    case paneLoaded(TransactionsPane.Loaded)
    case changeFinished(Notice)
}

/// The logic of the screen that shows what a month has spent of each budget.
struct BudgetsReducer: Reducer {
    struct State: Equatable {
        var month: Month
        var budgets = ListState<BudgetProgress>()
        /// What the month has spent of the selected budget.
        var transactions = Loadable<[Transaction]>.loading

        /// The filter that finds those transactions.
        var selectedFilter: FilterDraft? {
            guard let budget = budgets.selected?.budget else { return nil }
            var filter = FilterDraft(category: budget.category, in: month)
            filter.includesSubcategories = budget.coversSubcategories
            filter.currency = budget.currency
            return filter
        }
    }

    enum Route: Equatable {
        /// With no budget, the form sets a new one.
        case budgetForm(Budget?, in: Month, BudgetForm.Extent)
        case moveForm(from: BudgetProgress)
        case register(FilterDraft)
    }

    let listBudgets: ListBudgetsUseCase
    let removeBudgets: RemoveBudgetsUseCase
    let pane: TransactionsPane

    func refresh(_ state: inout State) -> Effect<BudgetsEvent, Route> {
        let month = state.month
        return .load { .budgetsLoaded(await listBudgets.execute(month)) }
    }

    func reduce(_ state: inout State, _ event: BudgetsEvent) -> Effect<BudgetsEvent, Route> {
        switch event {
        case .list(let event):
            let filterBefore = state.selectedFilter
            state.budgets.apply(event)
            guard state.selectedFilter != filterBefore else { return .none }
            state.transactions = .loading
            return pane.load(state.selectedFilter, as: BudgetsEvent.paneLoaded)

        case .previousMonthTapped:
            state.month = state.month.previous
            return refresh(&state)

        case .nextMonthTapped:
            state.month = state.month.next
            return refresh(&state)

        case .addTapped:
            return .route(.budgetForm(nil, in: state.month, .short))

        case .addInFullTapped:
            return .route(.budgetForm(nil, in: state.month, .full))

        case .editTapped:
            // The short form could not say which months' amount it changes.
            let budget = state.budgets.selected?.budget
            let differsByMonth = budget?.changes.isEmpty == false
            return .route(.budgetForm(budget, in: state.month, differsByMonth ? .full : .short))

        case .editInFullTapped:
            return .route(.budgetForm(state.budgets.selected?.budget, in: state.month, .full))

        case .moveTapped:
            guard let source = state.budgets.selected else { return .none }
            return .route(.moveForm(from: source))

        case .removeTapped:
            let choices = state.budgets.chosen.map(\.budget).map { budget in
                BudgetChoice(category: budget.category, currency: budget.currency)
            }
            guard !choices.isEmpty else { return .none }
            return .commit {
                let result = await removeBudgets.execute(choices)
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .showTransactionsTapped:
            guard let filter = state.selectedFilter else { return .none }
            return .route(.register(filter))

        case .budgetsLoaded(let result):
            state.budgets.receive(result)
            return pane.load(state.selectedFilter, as: BudgetsEvent.paneLoaded)

        case .paneLoaded(let result):
            state.transactions = Loadable(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
