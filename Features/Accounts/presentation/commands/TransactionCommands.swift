import CoreDomain
import CorePresentation

/// The commands that enter and list transactions.
struct TransactionCommands {
    let addTransaction: AddTransactionUseCase
    let transferMoney: TransferUseCase
    let listTransactions: ListTransactionsUseCase
    let names: NameFormats
    let time: any TimeSource

    private let noteOption = Option("note", "TEXT", "Anything worth remembering.", .text)

    private var dateOption: Option<CalendarDay?> {
        Option("date", "DATE", "YYYY-MM-DD or yesterday. The default is today.", .day(time))
    }

    var all: [Command] { [add, transfer, list] }

    private var add: Command {
        Command(
            "add",
            "Add a transaction.",
            examples: [
                "add Checking -12.50 \"Corner Shop\" --category Groceries",
                "add Checking 2400 Payroll --date yesterday",
            ],
            Argument("ACCOUNT", "The account's name.", names.account),
            Argument("AMOUNT", "Money out is negative.", .text),
            Argument("PAYEE", "Who was paid, or who paid.", .text),
            dateOption,
            Option("category", "NAME", "Without one, the rules choose.", names.category),
            noteOption,
            Option(each: "tag", "NAME", "A tag, or several with commas between.", names.tags),
            Flag("cleared", "The bank has booked it already.")
        ) { account, amount, payee, date, category, note, tags, isCleared in
            let draft = TransactionDraft(
                account: account,
                date: date,
                amount: amount,
                payee: payee,
                category: category,
                note: note,
                isCleared: isCleared,
                addedTags: tags.flatMap(\.self)
            )
            return try await Report.change { consent in
                await addTransaction.execute(draft, consent: consent)
            }
        }
    }

    private var transfer: Command {
        let receivedHelp = "What arrives, where the currencies differ."
        return Command(
            "transfer",
            "Move money between two accounts.",
            examples: [
                "transfer Checking Savings 200",
                "transfer Checking Visa 100 --received 92.40",
            ],
            Argument("FROM", "The account that it leaves.", names.account),
            Argument("TO", "The account that it goes to.", names.account),
            Argument("AMOUNT", "What leaves, without a sign.", .text),
            dateOption,
            Option("received", "AMOUNT", receivedHelp, .text, default: ""),
            Option("arrives", "DATE", "When it arrives, if on another day.", .day(time)),
            noteOption
        ) { source, target, amount, date, received, arrives, note in
            let draft = TransferDraft(
                from: source,
                to: target,
                amount: amount,
                date: date,
                received: received,
                arrives: arrives,
                note: note ?? ""
            )
            return try await Report.change { consent in
                await transferMoney.execute(draft, consent: consent)
            }
        }
    }

    private var list: Command {
        let searchHelp = "Words of the payee, note, category or tags, or an amount."
        let statusHelp = "uncleared, cleared or reconciled."
        return Command(
            "transactions",
            "Show transactions, newest first.",
            examples: [
                "transactions Checking --limit 20",
                "transactions --search corner --from 2026-01-01",
            ],
            Argument(
                optional: "ACCOUNT",
                "Only this account, with its running balance.",
                names.account
            ),
            Option("from", "DATE", "The first day.", .day(time)),
            Option("to", "DATE", "The last day.", .day(time)),
            Option("search", "TEXT", searchHelp, .text, default: ""),
            Option("category", "NAME", "Only this category.", names.category, default: ""),
            Flag("subcategories", "With --category Food, also Food:Groceries and the like."),
            Flag("uncategorised", "Only those that need a category."),
            Option(each: "tag", "NAME", "Only those that have every one of these.", names.tags),
            Flag("untagged", "Only those that have no tag."),
            Option("payee", "TEXT", "Only this payee, letter for letter.", .text),
            Option("currency", "CODE", "Only accounts in this currency.", .currency),
            Flag("no-transfers", "Leave out transfers, as reports do."),
            Option("status", "STATUS", statusHelp, Format<Transaction.Status>.choice),
            Option.limit
        ) {
            account,
            firstDay,
            lastDay,
            search,
            category,
            includesSubcategories,
            onlyUncategorised,
            tags,
            onlyUntagged,
            payee,
            currency,
            leavesOutTransfers,
            status,
            limit in
            let filter = FilterDraft(
                account: account,
                from: firstDay,
                to: lastDay,
                search: search,
                category: category,
                onlyUncategorised: onlyUncategorised,
                status: status,
                includesSubcategories: includesSubcategories,
                tags: tags.flatMap(\.self),
                onlyUntagged: onlyUntagged,
                payee: payee,
                currency: currency,
                leavesOutTransfers: leavesOutTransfers
            )
            let page = try await listTransactions.execute(filter, PageRequest(size: limit)).get()
            return Report(page.items)
        }
    }
}
