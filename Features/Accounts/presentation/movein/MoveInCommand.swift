import CoreDomain
import CorePresentation

/// The command that moves in whole books from another program.
struct MoveInCommand {
    let readBooks: ReadForeignBooksUseCase
    let moveIn: MoveInUseCase

    var command: Command {
        Command(
            "move-in",
            "Bring whole books from YNAB, Actual, Mint, QIF, a journal or a JSON export.",
            examples: ["move-in register.csv --dry-run", "move-in books.journal --currency CAD"],
            Argument("FILE", "The export, or - for standard input.", .path),
            Flag("dry-run", "Show what would happen, and change nothing."),
            Option("currency", "CODE", "For amounts that name none.", Format<Currency>.currency),
            Option("date-order", "ORDER", "How to read 01/02/2026.", Format<DateOrder>.choice),
            Option("decimal-mark", "MARK", "How to read 1,234.", Format<DecimalMark>.choice)
        ) { path, isDryRun, currency, dateOrder, decimalMark in
            let given = [
                dateOrder.map(StatementAnswer.dateOrder),
                decimalMark.map(StatementAnswer.decimalMark),
            ]
            let answers = StatementAnswers(given.compactMap(\.self))

            switch try await readBooks.execute(path, currency: currency, answers: answers).get() {
            case .needsAnswer(let question):
                throw UnansweredQuestion(question)
            case .read(let books):
                return report(of: try await moveIn.execute(books, isDryRun: isDryRun).get())
            }
        }
    }

    private func report(of outcome: MoveInOutcome) -> Report {
        let rows = outcome.accounts.map(MovedAccountRow.init).map { row in
            [row.name, row.kind, row.added, row.balance]
        }
        let table = TextTable("Account", "Type", .right("Added"), .right("Balance"))
        let lines = [table.text(rows), outcome.sentence] + outcome.sortedNotes.map(\.sentence)
        return Report(lines.joined(separator: "\n"), json: json(of: outcome))
    }

    private func json(of outcome: MoveInOutcome) -> JSON {
        let notes = outcome.sortedNotes
        return [
            "source": outcome.source.rawValue,
            "dry_run": outcome.isDryRun,
            "accounts": outcome.accounts.map(json),
            "imported": outcome.added,
            "duplicates": outcome.duplicates,
            "transfers": outcome.transfers,
            "rules": outcome.rules,
            "budgets": outcome.budgets,
            "rates": outcome.rates,
            "schedules": outcome.schedules,
            "skipped": notes.filter(\.isLeftOut).map(json),
            "notes": notes.filter { !$0.isLeftOut }.map(json),
        ]
    }

    private func json(of account: MoveInOutcome.AccountOutcome) -> JSON {
        [
            "name": account.name,
            "type": account.kind.rawValue,
            "new": account.isNew,
            "imported": account.added,
            "balance": account.balance.decimal,
            "currency": account.balance.currency.code,
        ]
    }

    private func json(of note: MoveInNote) -> JSON {
        ["file": note.place.file, "line": note.place.line, "reason": note.text]
    }
}
