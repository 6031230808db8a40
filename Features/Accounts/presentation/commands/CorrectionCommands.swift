import CoreDomain
import CorePresentation

struct CorrectionCommands {
    private enum Mark: String, CaseIterable { case cleared, uncleared }

    let edit: EditTransactionUseCase
    let split: SplitTransactionUseCase
    let delete: DeleteTransactionUseCase
    let undo: UndoUseCase
    let reconcile: ReconcileUseCase
    let time: any TimeSource

    private let id = Argument("ID", "As `transactions` shows it.", .number())

    var all: [Command] {
        [
            editing,
            Command(
                "split",
                "Share a transaction out among categories.",
                examples: ["split 1 Groceries=8.50 Home"],
                id,
                Argument(
                    each: "PART",
                    "CATEGORY=AMOUNT. One part may have no amount, and gets the rest.",
                    .parsed(by: Self.part)
                ),
                Flag.yes
            ) { id, parts, yes in
                try await .change(yes: yes) { await split.execute(id, into: parts, consent: $0) }
            },
            Command(
                "delete",
                "Delete a transaction, or both sides of a transfer.",
                examples: ["delete 2"],
                id,
                Flag.yes
            ) { id, yes in
                try await .change(yes: yes) { await delete.execute(id, consent: $0) }
            },
            Command("undo", "Take back the last change. Repeat it to go further back.") {
                let summary = try await undo.execute().get().label
                return Report("Undone: \(summary).", json: ["undone": summary])
            },
            reconciling,
        ]
    }

    private var editing: Command {
        Command(
            "edit",
            "Change a transaction.",
            examples: ["edit 1 --amount -13.50 --status cleared"],
            id,
            Option("date", "DATE", "YYYY-MM-DD, today or yesterday.", .day(time)),
            Option("amount", "AMOUNT", "Money out is negative.", .text),
            Option("payee", "TEXT", "Who was paid, or who paid.", .text),
            Option(
                "category",
                "NAME",
                "Replaces any split. Empty text takes the category away.",
                .text
            ),
            Option("note", "TEXT", "Anything worth remembering.", .text),
            Option("status", "STATUS", "cleared or uncleared.", Format<Mark>.choice),
            Option("account", "NAME", "Move it to this account.", .text),
            Flag.yes
        ) { id, date, amount, payee, category, note, mark, account, yes in
            let draft = TransactionDraft(
                account: account,
                date: date,
                amount: amount,
                payee: payee,
                category: category,
                note: note,
                isCleared: mark.map { $0 == .cleared }
            )
            guard draft != TransactionDraft() else {
                throw UsageError("Say what to change, such as --category NAME.")
            }
            return try await .change(yes: yes) { await edit.execute(id, draft, consent: $0) }
        }
    }

    private var reconciling: Command {
        Command(
            "reconcile",
            "Lock the cleared transactions, if they agree with a statement.",
            examples: ["reconcile Checking 1237.50 --all"],
            Argument("ACCOUNT", "The account's name.", .text),
            Argument(
                "BALANCE",
                "The statement's closing balance. What you owe is negative.",
                .text
            ),
            Option("date", "DATE", "The statement's last day. The default is today.", .day(time)),
            Flag("all", "Count the uncleared transactions up to that day too.")
        ) { account, balance, date, all in
            let closing = ClosingDraft(account: account, date: date ?? time.today, balance: balance)
            let change = try await reconcile.execute(closing, tickingAll: all).get()
            return Report(change.sentence, json: ["reconciled": change.value])
        }
    }

    @Sendable private static func part(_ text: String) -> SplitDraft {
        guard let mark = text.lastIndex(of: "=") else {
            return SplitDraft(category: text, amount: "")
        }
        return SplitDraft(
            category: String(text[..<mark]),
            amount: String(text[mark...].dropFirst())
        )
    }
}
