import CoreDomain
import CorePresentation

/// Adds tags to one transaction or to all the marked ones, and takes others away. Every other tag
/// stays, so nothing that was changed elsewhere is lost.
struct TagRowsForm: ConsentForm {
    enum Field {
        case added, removed
    }

    let transactions: [Transaction]
    let editTransaction: EditTransactionUseCase
    let knownTags: TagSuggestions
    let title = "Tags"

    var introduction: String {
        let subject =
            transactions.count == 1
            ? transactions[0].label : transactions.count.counting("transaction")
        guard !presentTags.isEmpty else { return "For \(subject)." }
        return "For \(subject), now tagged \(Tag.list(of: presentTags))."
    }

    /// With nothing to take away, one field is enough.
    var fields: [FormField<Field>] {
        let added = FormField<Field>(.added, "Add", hint: "tags, with commas between")
        guard !presentTags.isEmpty else { return [added] }
        return [added, FormField(.removed, "Take away", hint: "none")]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<[Transaction]> {
        let draft = TransactionDraft(
            addedTags: Tag.names(in: values[.added]),
            removedTags: Tag.names(in: values[.removed])
        )
        guard draft != TransactionDraft() else {
            throw FormProblem("No tag is named. Type one, or go back.", at: Field.added)
        }
        return try await asking(values) { consent in
            await editTransaction.execute(transactions.map(\.id), draft, consent: consent)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await knownTags.completions(of: values[field])
    }

    func field(for error: any Error) -> Field? {
        switch AccountsError(error) {
        case .tag(.unknown): .removed
        case .tag: .added
        default: nil
        }
    }

    func field(for question: ConsentQuestion) -> Field? {
        nil
    }

    private var presentTags: [String] {
        transactions.flatMap(\.tags).distinct
    }
}
