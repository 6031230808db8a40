import CorePresentation

/// Builds what deals with budgets.
extension AccountsContainer {
    var budgetCommands: [Command] {
        BudgetCommands(
            setBudget: setBudget,
            moveBudget: moveBudget,
            listBudgets: listBudgets,
            removeBudgets: removeBudgets,
            names: names,
            time: platform.time
        ).all
    }

    var budgetsReducer: BudgetsReducer {
        BudgetsReducer(
            listBudgets: listBudgets,
            removeBudgets: removeBudgets,
            pane: transactionsPane
        )
    }

    func budgetForm(for budget: Budget?, in month: Month, _ extent: BudgetForm.Extent) -> BudgetForm
    {
        BudgetForm(
            original: budget,
            month: month,
            extent: extent,
            setBudget: setBudget,
            known: loadSuggestions()
        )
    }

    func moveBudgetForm(from source: BudgetProgress) -> MoveBudgetForm {
        MoveBudgetForm(source: source, moveBudget: moveBudget, known: loadSuggestions())
    }

    private var listBudgets: ListBudgetsUseCase {
        ListBudgetsUseCase(books: books)
    }

    private var setBudget: SetBudgetUseCase {
        SetBudgetUseCase(books: books, time: platform.time)
    }

    private var moveBudget: MoveBudgetUseCase {
        MoveBudgetUseCase(books: books, time: platform.time)
    }

    private var removeBudgets: RemoveBudgetsUseCase {
        RemoveBudgetsUseCase(books: books)
    }
}
