import CoreDomain
import CorePresentation

/// Changes an account's name, type or opening balance.
struct EditAccountForm: EditForm, ConsentForm {
    typealias Output = Change<Account>

    enum Field {
        case name, kind, balance
    }

    let original: Account
    let editAccount: EditAccountUseCase
    let title = "Edit account"

    func fields(showing account: Account) -> [FormField<Field>] {
        let kinds = Account.Kind.allCases.map(\.rawValue)
        return [
            FormField(.name, "Name", text: account.name),
            FormField(.kind, "Type", .choice(kinds), text: account.kind.rawValue),
            FormField(.balance, "Opening balance", text: account.opening.decimal),
        ]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: Account
    ) async throws -> EditOutcome<Account, Change<Account>> {
        let draft = AccountDraft(
            name: values.changed(.name),
            kind: values.changed(.kind).flatMap(Account.Kind.init(rawValue:)),
            opening: values.changed(.balance)
        )
        return try await askingToEdit(values) { consent in
            await editAccount.execute(over: seen, draft, consent: consent)
        }
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .balance : .name
    }

    func field(for question: ConsentQuestion) -> Field? {
        .balance
    }
}
