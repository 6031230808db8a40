import CoreDomain
import CorePresentation

/// The commands that correct what is in the books already, and check it against a statement.
struct CorrectionCommands {
    /// The statuses that `edit` can set. Only reconciling makes a transaction reconciled.
    private enum SettableStatus: String, CaseIterable {
        case cleared, uncleared
    }

    let editTransaction: EditTransactionUseCase
    let splitTransaction: SplitTransactionUseCase
    let deleteTransactions: DeleteTransactionsUseCase
    let reconcileAccount: ReconcileUseCase
    let names: NameFormats
    let time: any TimeSource

    private let idArgument = Argument("ID", "As `transactions` shows it.", .number())
    private let idsArgument = Argument(each: "ID", "As `transactions` shows it.", .number())

    var all: [Command] { [edit, split, delete, reconcile] }

    private var edit: Command {
        let categoryHelp = "Replaces any split. Empty text takes the category away."
        return Command(
            "edit",
            "Change one transaction, or several in the same way.",
            examples: [
                "edit 1 --amount -13.50 --status cleared",
                "edit 1 2 --category Home",
                "edit 1 2 --tag Holiday",
            ],
            idsArgument,
            Option("date", "DATE", "YYYY-MM-DD, today or yesterday.", .day(time)),
            Option("amount", "AMOUNT", "Money out is negative.", .text),
            Option("payee", "TEXT", "Who was paid, or who paid.", .text),
            Option("category", "NAME", categoryHelp, names.category),
            Option("note", "TEXT", "Anything worth remembering.", .text),
            Option("status", "STATUS", "cleared or uncleared.", Format<SettableStatus>.choice),
            Option("account", "NAME", "Move it to this account.", names.account),
            Option(each: "tag", "NAME", "Add a tag, or several with commas between.", names.tags),
            Option(each: "untag", "NAME", "Take a tag away.", names.tags),
            Flag.yes
        ) {
            ids,
            date,
            amount,
            payee,
            category,
            note,
            status,
            account,
            addedTags,
            removedTags,
            yes in
            let draft = TransactionDraft(
                account: account,
                date: date,
                amount: amount,
                payee: payee,
                category: category,
                note: note,
                isCleared: status.map { $0 == .cleared },
                addedTags: addedTags.flatMap(\.self),
                removedTags: removedTags.flatMap(\.self)
            )
            guard draft != TransactionDraft() else {
                throw UsageError("Say what to change, such as --category NAME.")
            }

            return try await Report.change(yes: yes) { consent in
                let result = await editTransaction.execute(ids, draft, consent: consent)
                return result.map { $0.map(\.objectOrList) }
            }
        }
    }

    private var split: Command {
        let partHelp = "CATEGORY=AMOUNT. One part may have no amount, and gets the rest."
        return Command(
            "split",
            "Share a transaction out among categories.",
            examples: ["split 1 Groceries=8.50 Home"],
            idArgument,
            Argument(each: "PART", partHelp, .parsed(by: Self.parsePart)),
            Flag.yes
        ) { id, parts, yes in
            try await Report.change(yes: yes) { consent in
                await splitTransaction.execute(id, into: parts, consent: consent)
            }
        }
    }

    private var delete: Command {
        Command(
            "delete",
            "Delete transactions. One side of a transfer takes the other with it.",
            examples: ["delete 2", "delete 1 2"],
            idsArgument,
            Flag.yes
        ) { ids, yes in
            try await Report.change(yes: yes) { consent in
                let result = await deleteTransactions.execute(ids, consent: consent)
                return result.map { $0.map(\.objectOrList) }
            }
        }
    }

    private var reconcile: Command {
        let balanceHelp = "The statement's closing balance. What you owe is negative."
        return Command(
            "reconcile",
            "Lock the cleared transactions, if they agree with a statement.",
            examples: ["reconcile Checking 1237.50 --all"],
            Argument("ACCOUNT", "The account's name.", names.account),
            Argument("BALANCE", balanceHelp, .text),
            Option("date", "DATE", "The statement's last day. The default is today.", .day(time)),
            Flag("all", "Count the uncleared transactions up to that day too.")
        ) { account, balance, date, tickingAll in
            let closing = ClosingDraft(account: account, date: date ?? time.today, balance: balance)
            let change = try await reconcileAccount.execute(closing, tickingAll: tickingAll).get()
            return Report(change.sentence, json: ["reconciled": change.value])
        }
    }

    /// Reads "Groceries=8.50", or "Home" for the part that gets the rest. A category may itself
    /// contain "=", so the amount is what follows the last one.
    @Sendable private static func parsePart(_ text: String) -> SplitDraft {
        guard let separator = text.lastIndex(of: "=") else {
            return SplitDraft(category: text, amount: "")
        }
        return SplitDraft(
            category: String(text[..<separator]),
            amount: String(text[separator...].dropFirst())
        )
    }
}
