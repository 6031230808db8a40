import CoreDomain
import CorePresentation

/// The commands that set, list and remove budgets.
struct BudgetCommands {
    let setBudget: SetBudgetUseCase
    let listBudgets: ListBudgetsUseCase
    let removeBudgets: RemoveBudgetsUseCase
    let names: NameFormats
    let time: any TimeSource

    var all: [Command] { [set, list, remove] }

    private var set: Command {
        Command(
            "budget set",
            "Set what may be spent on a category each month.",
            examples: ["budget set Groceries 400"],
            Argument("CATEGORY", "The category's name.", names.category),
            Argument("AMOUNT", "Without a sign.", .text),
            Option("currency", "CODE", "The default is that of the oldest open account.", .currency)
        ) { category, amount, currency in
            let draft = BudgetDraft(category: category, amount: amount, currency: currency)
            return try await Report.change { consent in
                await setBudget.execute(draft, consent: consent)
            }
        }
    }

    private var list: Command {
        Command(
            "budget list",
            "Show what a month has spent of each budget.",
            Option.month
        ) { chosenMonth in
            let month = chosenMonth ?? Month(of: time.today)
            return Report(try await listBudgets.execute(month).get())
        }
    }

    private var remove: Command {
        Command(
            "budget remove",
            "Remove budgets.",
            examples: ["budget remove Groceries"],
            Argument(each: "CATEGORY", "The category's name.", names.category),
            Option("currency", "CODE", "Only the budget in this currency.", .currency)
        ) { categories, currency in
            let choices = categories.map { category in
                RemoveBudgetsUseCase.Choice(category: category, currency: currency)
            }
            return Report(try await removeBudgets.execute(choices).get())
        }
    }
}
