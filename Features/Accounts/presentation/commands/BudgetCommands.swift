import CoreDomain
import CorePresentation

struct BudgetCommands {
    let set: SetBudgetUseCase
    let list: ListBudgetsUseCase
    let remove: RemoveBudgetUseCase
    let time: any TimeSource

    private let category = Argument("CATEGORY", "The category's name.", .text)

    var all: [Command] {
        [
            Command(
                "budget set",
                "Set what may be spent on a category each month.",
                examples: ["budget set Groceries 400"],
                category,
                Argument("AMOUNT", "Without a sign.", .text),
                Option(
                    "currency",
                    "CODE",
                    "The default is that of the oldest open account.",
                    .currency
                )
            ) { category, amount, currency in
                try await .change {
                    await set.execute(
                        BudgetDraft(category: category, amount: amount, currency: currency),
                        consent: $0
                    )
                }
            },
            Command("budget list", "Show what a month has spent of each budget.", Option.month) {
                month in
                Report(try await list.execute(month ?? Month(of: time.today)).get())
            },
            Command(
                "budget remove",
                "Remove a budget.",
                examples: ["budget remove Groceries"],
                category,
                Option("currency", "CODE", "Only the budget in this currency.", .currency)
            ) { category, currency in
                Report(try await remove.execute(category, currency: currency).get())
            },
        ]
    }
}

extension Option<Month?> {
    static var month: Self {
        Option("month", "YYYY-MM", "The default is this month.", .parsed { try Month($0) })
    }
}
