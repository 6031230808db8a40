import CoreDomain
import CorePresentation

/// The commands that set, list and remove budgets, and move money between them.
struct BudgetCommands {
    let setBudget: SetBudgetUseCase
    let moveBudget: MoveBudgetUseCase
    let listBudgets: ListBudgetsUseCase
    let removeBudgets: RemoveBudgetsUseCase
    let names: NameFormats
    let time: any TimeSource

    var all: [Command] { [set, move, list, remove] }

    private var set: Command {
        let rolloverHelp = "Carry what is left or overspent into the next month."
        let subcategoriesHelp = "Count Food:Groceries under Food. A new budget does."
        let currencyHelp = "The default is that of the oldest open account."
        return Command(
            "budget set",
            "Set what may be spent on a category each month.",
            examples: [
                "budget set Groceries 400",
                "budget set Gifts 300 --month 2026-12",
                "budget set Travel 150 --from 2026-01 --rollover yes",
            ],
            Argument("CATEGORY", "The category's name.", names.category),
            Argument("AMOUNT", "Without a sign.", .text),
            Option("month", "YYYY-MM", "Only for this month.", .month),
            Option("from", "YYYY-MM", "For this month and those after it.", .month),
            Option("rollover", "yes|no", rolloverHelp, Format<YesOrNo>.choice),
            Option("subcategories", "yes|no", subcategoriesHelp, Format<YesOrNo>.choice),
            Option("currency", "CODE", currencyHelp, .currency)
        ) { category, amount, onlyMonth, firstMonth, rollover, subcategories, currency in
            let draft = BudgetDraft(
                category: category,
                amount: amount,
                currency: currency,
                months: try months(only: onlyMonth, from: firstMonth),
                rollsOver: rollover?.isYes,
                coversSubcategories: subcategories?.isYes
            )
            return try await Report.change { consent in
                await setBudget.execute(draft, consent: consent).map { outcome in
                    outcome.map { BudgetAsSet(budget: $0, months: draft.months) }
                }
            }
        }
    }

    private var move: Command {
        Command(
            "budget move",
            "Move money from one budget to another, for one month.",
            examples: ["budget move Travel Groceries 50"],
            Argument("FROM", "The category that gives.", names.category),
            Argument("TO", "The category that gets.", names.category),
            Argument("AMOUNT", "Without a sign.", .text),
            Option.month,
            Option("currency", "CODE", "Needed if FROM has budgets in several.", .currency)
        ) { source, target, amount, month, currency in
            let draft = BudgetMoveDraft(
                from: source,
                to: target,
                amount: amount,
                month: month ?? Month(of: time.today),
                currency: currency
            )
            return try await Report.change { consent in
                await moveBudget.execute(draft, consent: consent)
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
            return Report(try await listBudgets.execute(month).get(), in: month)
        }
    }

    private var remove: Command {
        Command(
            "budget remove",
            "Remove budgets from every month.",
            examples: ["budget remove Groceries"],
            Argument(each: "CATEGORY", "The category's name.", names.category),
            Option("currency", "CODE", "Only the budget in this currency.", .currency)
        ) { categories, currency in
            let choices = categories.map { BudgetChoice(category: $0, currency: currency) }
            return Report(try await removeBudgets.execute(choices).get())
        }
    }

    private func months(only onlyMonth: Month?, from firstMonth: Month?) throws -> BudgetMonths {
        guard onlyMonth == nil || firstMonth == nil else {
            throw UsageError("--month and --from do not go together. Give one of them.")
        }
        return onlyMonth.map(BudgetMonths.only) ?? firstMonth.map(BudgetMonths.from) ?? .every
    }
}
