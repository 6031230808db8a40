import CoreDomain
import CorePresentation

struct EditTransactionForm: TransactionForm {
    let row: Transaction
    let accounts: [String]
    let edit: EditTransactionUseCase
    let completer: Completer
    let time: any TimeSource
    let title = "Details"

    var fields: [FormField<TransactionField>] {
        let hint =
            row.isUncategorised || row.category != nil ? "none" : TransactionRow(of: row).category
        return [
            FormField(.payee, "Payee", text: row.payee),
            FormField(.amount, "Amount", text: row.amount.decimal),
            FormField(.category, "Category", text: row.category ?? "", hint: hint),
            FormField(.date, "Date", text: row.date.description),
            FormField(.note, "Note", text: row.note),
            FormField(.account, "Account", .choice(accounts), text: row.accountName),
        ]
    }

    func submit(_ values: FormValues<TransactionField>) async throws -> Change<Transaction> {
        // Only what was changed, so that a split stays a split and another process's edit is not overwritten.
        func changed(_ field: TransactionField, from old: String) -> String? {
            values[field] == old ? nil : values[field]
        }
        let date = try values.day(.date, time)
        let draft = TransactionDraft(
            account: changed(.account, from: row.accountName),
            date: date == row.date ? nil : date,
            amount: changed(.amount, from: row.amount.decimal),
            payee: changed(.payee, from: row.payee),
            category: changed(.category, from: row.category ?? ""),
            note: changed(.note, from: row.note)
        )
        return try await asking(values) { await edit.execute(row.id, draft, consent: $0) }
    }
}
