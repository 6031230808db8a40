import CorePresentation

struct EditAccountForm: Form {
    enum Field { case name, kind, balance }

    let account: Account
    let edit: EditAccountUseCase
    let title = "Edit account"

    var fields: [FormField<Field>] {
        [
            FormField(.name, "Name", text: account.name),
            FormField(
                .kind,
                "Type",
                .choice(Account.Kind.allCases.map(\.rawValue)),
                text: account.kind.rawValue
            ),
            FormField(.balance, "Opening balance", text: account.opening.decimal),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<Account> {
        let draft = AccountDraft(
            name: values[.name],
            kind: Account.Kind(rawValue: values[.kind]),
            opening: values[.balance]
        )
        return try await asking(values) { await edit.execute(account.name, draft, consent: $0) }
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .balance : .name
    }
}
