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
    let deleteTransaction: DeleteTransactionUseCase
    let undoLastStep: UndoUseCase
    let reconcileAccount: ReconcileUseCase
    let time: any TimeSource

    private let idArgument = Argument("ID", "As `transactions` shows it.", .number())

    var all: [Command] { [edit, split, delete, undo, reconcile] }

    private var edit: Command {
        let categoryHelp = "Replaces any split. Empty text takes the category away."
        return Command(
            "edit",
            "Change a transaction.",
            examples: ["edit 1 --amount -13.50 --status cleared"],
            idArgument,
            Option("date", "DATE", "YYYY-MM-DD, today or yesterday.", .day(time)),
            Option("amount", "AMOUNT", "Money out is negative.", .text),
            Option("payee", "TEXT", "Who was paid, or who paid.", .text),
            Option("category", "NAME", categoryHelp, .text),
            Option("note", "TEXT", "Anything worth remembering.", .text),
            Option("status", "STATUS", "cleared or uncleared.", Format<SettableStatus>.choice),
            Option("account", "NAME", "Move it to this account.", .text),
            Flag.yes
        ) { id, date, amount, payee, category, note, status, account, yes in
            let draft = TransactionDraft(
                account: account,
                date: date,
                amount: amount,
                payee: payee,
                category: category,
                note: note,
                isCleared: status.map { $0 == .cleared }
            )
            guard draft != TransactionDraft() else {
                throw UsageError("Say what to change, such as --category NAME.")
            }

            return try await Report.change(yes: yes) { consent in
                await editTransaction.execute(id, draft, consent: consent)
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
            "Delete a transaction, or both sides of a transfer.",
            examples: ["delete 2"],
            idArgument,
            Flag.yes
        ) { id, yes in
            try await Report.change(yes: yes) { consent in
                await deleteTransaction.execute(id, consent: consent)
            }
        }
    }

    private var undo: Command {
        Command("undo", "Take back the last change. Repeat it to go further back.") {
            let step = try await undoLastStep.execute().get()
            return Report("Undone: \(step.label).", json: ["undone": step.label])
        }
    }

    private var reconcile: Command {
        let balanceHelp = "The statement's closing balance. What you owe is negative."
        return Command(
            "reconcile",
            "Lock the cleared transactions, if they agree with a statement.",
            examples: ["reconcile Checking 1237.50 --all"],
            Argument("ACCOUNT", "The account's name.", .text),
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
