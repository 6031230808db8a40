import CoreDomain
import CorePresentation

struct TransactionCommands {
    let add: AddTransactionUseCase
    let transfer: TransferUseCase
    let list: ListTransactionsUseCase
    let time: any TimeSource

    private let note = Option("note", "TEXT", "Anything worth remembering.", .text)
    private var date: Option<CalendarDay?> {
        Option("date", "DATE", "YYYY-MM-DD or yesterday. The default is today.", .day(time))
    }

    var all: [Command] { [adding, transferring, listing] }

    private var adding: Command {
        Command(
            "add",
            "Add a transaction.",
            examples: [
                "add Checking -12.50 \"Corner Shop\" --category Groceries",
                "add Checking 2400 Payroll --date yesterday",
            ],
            Argument("ACCOUNT", "The account's name.", .text),
            Argument("AMOUNT", "Money out is negative.", .text),
            Argument("PAYEE", "Who was paid, or who paid.", .text),
            date,
            Option("category", "NAME", "Without one, the rules choose.", .text),
            note,
            Flag("cleared", "The bank has booked it already.")
        ) { account, amount, payee, date, category, note, isCleared in
            let draft = TransactionDraft(
                account: account,
                date: date,
                amount: amount,
                payee: payee,
                category: category,
                note: note,
                isCleared: isCleared
            )
            return try await .change { await add.execute(draft, consent: $0) }
        }
    }

    private var transferring: Command {
        Command(
            "transfer",
            "Move money between two accounts.",
            examples: [
                "transfer Checking Savings 200", "transfer Checking Visa 100 --received 92.40",
            ],
            Argument("FROM", "The account that it leaves.", .text),
            Argument("TO", "The account that it goes to.", .text),
            Argument("AMOUNT", "What leaves, without a sign.", .text),
            date,
            Option(
                "received",
                "AMOUNT",
                "What arrives, where the currencies differ.",
                .text,
                default: ""
            ),
            Option("arrives", "DATE", "When it arrives, if on another day.", .day(time)),
            note
        ) { from, to, amount, date, received, arrives, note in
            let draft = TransferDraft(
                from: from,
                to: to,
                amount: amount,
                date: date,
                received: received,
                arrives: arrives,
                note: note ?? ""
            )
            return try await .change { await transfer.execute(draft, consent: $0) }
        }
    }

    private var listing: Command {
        Command(
            "transactions",
            "Show transactions, newest first.",
            examples: [
                "transactions Checking --limit 20",
                "transactions --search corner --from 2026-01-01",
            ],
            Argument(optional: "ACCOUNT", "Only this account, with its running balance.", .text),
            Option("from", "DATE", "The first day.", .day(time)),
            Option("to", "DATE", "The last day.", .day(time)),
            Option(
                "search",
                "TEXT",
                "Words of the payee, note or category, or an amount.",
                .text,
                default: ""
            ),
            Option("category", "NAME", "Only this category.", .text, default: ""),
            Flag("uncategorised", "Only those that need a category."),
            Option(
                "status",
                "STATUS",
                "uncleared, cleared or reconciled.",
                Format<Transaction.Status>.choice
            ),
            Option.limit
        ) { account, from, to, search, category, onlyUncategorised, status, limit in
            let filter = FilterDraft(
                account: account,
                from: from,
                to: to,
                search: search,
                category: category,
                onlyUncategorised: onlyUncategorised,
                status: status
            )
            return Report(try await list.execute(filter, PageRequest(size: limit)).get().items)
        }
    }
}
