import CoreDomain
import CorePresentation

/// Moves money between two accounts. Its output holds both sides of the transfer.
struct TransferForm: ConsentForm {
    enum Field {
        case from, to, amount, received, date, arrives, note
    }

    /// The account that is chosen at first for the money to leave.
    let source: String
    let accounts: [String]
    let transferMoney: TransferUseCase
    let time: any TimeSource
    let title = "Transfer"

    var fields: [FormField<Field>] {
        let otherAccount = accounts.first { $0 != source }
        return [
            FormField(.from, "From", .choice(accounts), text: source),
            FormField(.to, "To", .choice(accounts), text: otherAccount ?? ""),
            FormField(.amount, "Amount", hint: "what leaves, without a sign"),
            FormField(.received, "Received", hint: "only where the currencies differ"),
            FormField(.date, "Date", hint: "today"),
            FormField(.arrives, "Arrives", hint: "the same day"),
            FormField.textArea(.note, "Note"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<[Transaction]> {
        let draft = TransferDraft(
            from: values[.from],
            to: values[.to],
            amount: values[.amount],
            date: try values.day(.date, time),
            received: values[.received],
            arrives: try values.day(.arrives, time),
            note: values[.note]
        )
        return try await asking(values) { consent in
            await transferMoney.execute(draft, consent: consent)
        }
    }

    func field(for question: ConsentQuestion) -> Field? {
        question == .arrivesEarly ? .arrives : nil
    }

    func field(for error: any Error) -> Field? {
        switch AccountsError(error) {
        case .sameAccount: .to
        case .receivedMissing, .receivedDiffers: .received
        case let error where error.isAboutAmount: .amount
        default: nil
        }
    }
}
