import CoreDomain
import CorePresentation

/// The command that lists and applies suggested categories.
struct SuggestCommand {
    private typealias Scope = ApplySuggestionsUseCase.Scope

    let suggestCategories: SuggestCategoriesUseCase
    let applySuggestions: ApplySuggestionsUseCase

    var command: Command {
        Command(
            "suggest",
            "Suggest a category for each transaction that has none, from your own books.",
            examples: ["suggest", "suggest --apply"],
            Flag("apply", "Give the confident suggestions to their transactions."),
            Flag("unsure", "With --apply, give the unsure ones too.")
        ) { applies, includesUnsure in
            if applies {
                return try await apply(includesUnsure ? .all : .confident)
            }
            guard !includesUnsure else { throw UsageError("Give --unsure together with --apply.") }

            let rows = try await suggestCategories.execute().get()
            return Report(table(of: rows), json: json(of: rows, applied: nil))
        }
    }

    private func apply(_ scope: Scope) async throws -> Report {
        let change = try await applySuggestions.execute(scope).get()
        let leftCount = change.value.count { !scope.includes($0.suggestion) }

        let advice = " \(Command.mention("suggest")) lists the \(leftCount.grouped) left."
        let text = change.sentence + (leftCount > 0 ? advice : "")
        return Report(text, json: json(of: change.value, applied: scope))
    }

    private func table(of rows: [RecognisedRow]) -> String {
        let cells = rows.map { recognised in
            [
                String(recognised.row.id),
                recognised.row.date.description,
                recognised.row.payee,
                recognised.amount.description,
                recognised.suggestion?.label ?? "",
            ]
        }
        return TextTable(.right("ID"), "Date", "Payee", .right("Amount"), "Suggestion")
            .text(cells, empty: "Every transaction has a category.")
    }

    private func json(of rows: [RecognisedRow], applied scope: Scope?) -> JSON {
        let objects = rows.map { recognised -> JSON in
            [
                "id": recognised.row.id,
                "category": recognised.suggestion?.category,
                "confident": recognised.suggestion?.isConfident == true,
                "applied": scope?.includes(recognised.suggestion) == true,
                "account": recognised.account.name,
                "date": recognised.row.date,
                "payee": recognised.row.payee,
                "amount": recognised.amount,
            ]
        }
        return JSON(objects)
    }
}
