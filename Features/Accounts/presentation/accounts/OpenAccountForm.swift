import CorePresentation

/// Opens an account.
struct OpenAccountForm: Form {
    enum Field {
        case name, kind, currency, balance
    }

    /// The account gets this currency unless the user types another.
    let defaultCurrency: Currency
    let openAccount: OpenAccountUseCase
    let title = "New account"

    var fields: [FormField<Field>] {
        let currencyHint = "\(defaultCurrency.code), unless you type another"
        let balanceHint = "before its first transaction; what you owe is negative"
        return [
            FormField(.name, "Name", hint: "such as Checking"),
            FormField(.kind, "Type", .choice(Account.Kind.allCases.map(\.rawValue))),
            FormField(.currency, "Currency", hint: currencyHint),
            FormField(.balance, "Opening balance", hint: balanceHint),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<Account> {
        let draft = AccountDraft(
            name: values[.name],
            kind: Account.Kind(rawValue: values[.kind]),
            opening: values[.balance]
        )
        let currency = try values.currency(in: .currency) ?? defaultCurrency
        return try await openAccount.execute(draft, currency: currency).get()
    }

    func suggestions(for field: Field, in values: FormValues<Field>) -> [String] {
        guard field == .currency else { return [] }
        let typed = values[.currency].uppercased()
        return Currency.codes.filter { $0.hasPrefix(typed) }
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .balance : .name
    }
}
