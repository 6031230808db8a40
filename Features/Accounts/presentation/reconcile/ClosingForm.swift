import CoreDomain
import CorePresentation

struct ClosingForm: Form {
    enum Field { case date, balance }

    let account: String
    let compare: CompareStatementUseCase
    let time: any TimeSource
    let title = "Reconcile"
    let fields = [
        FormField(Field.date, "Last day", hint: "today, unless you type YYYY-MM-DD"),
        FormField(.balance, "Closing balance", hint: "what you owe is negative"),
    ]

    var introduction: String { "Copy these from the bank's statement for \(account)." }

    func submit(_ values: FormValues<Field>) async throws -> ClosingDraft {
        let closing = ClosingDraft(
            account: account,
            date: try values.day(.date, time) ?? time.today,
            balance: values[.balance]
        )
        _ = try await compare.execute(closing).get()
        return closing
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .balance : nil
    }
}
