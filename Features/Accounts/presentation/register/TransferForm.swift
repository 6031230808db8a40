import CoreDomain
import CorePresentation

struct TransferForm: ConsentForm {
    enum Field { case from, to, amount, received, date, arrives, note }

    let from: String
    let accounts: [String]
    let transfer: TransferUseCase
    let time: any TimeSource
    let title = "Transfer"

    var fields: [FormField<Field>] {
        [
            FormField(.from, "From", .choice(accounts), text: from),
            FormField(.to, "To", .choice(accounts), text: accounts.first { $0 != from } ?? ""),
            FormField(.amount, "Amount", hint: "what leaves, without a sign"),
            FormField(.received, "Received", hint: "only where the currencies differ"),
            FormField(.date, "Date", hint: "today"),
            FormField(.arrives, "Arrives", hint: "the same day"),
            FormField(.note, "Note"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<[Transaction]> {
        let draft = try TransferDraft(
            from: values[.from],
            to: values[.to],
            amount: values[.amount],
            date: values.day(.date, time),
            received: values[.received],
            arrives: values.day(.arrives, time),
            note: values[.note]
        )
        return try await asking(values) { await transfer.execute(draft, consent: $0) }
    }

    func field(for question: ConsentQuestion) -> Field? {
        question == .arrivesEarly ? .arrives : nil
    }

    func field(for error: any Error) -> Field? {
        switch AccountsError(error) {
        case .sameAccount: .to
        case .receivedMissing, .receivedDiffers: .received
        case let other: other.isAboutAmount ? .amount : nil
        }
    }
}
