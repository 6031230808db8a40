import CoreDomain
import CorePresentation

/// Asks for a statement's last day and closing balance, which reconciling starts from.
struct ClosingForm: Form {
    enum Field {
        case date, balance
    }

    let account: String
    let compareStatement: CompareStatementUseCase
    let time: any TimeSource
    let title = "Reconcile"

    var introduction: String { "Copy these from the bank's statement for \(account)." }

    var fields: [FormField<Field>] {
        [
            FormField(.date, "Last day", hint: "today, unless you type YYYY-MM-DD"),
            FormField(.balance, "Closing balance", hint: "what you owe is negative"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> ClosingDraft {
        let closing = ClosingDraft(
            account: account,
            date: try values.day(.date, time) ?? time.today,
            balance: values[.balance]
        )
        // Comparing once here refuses a mistyped balance while it can still be corrected.
        _ = try await compareStatement.execute(closing).get()
        return closing
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .balance : nil
    }
}
