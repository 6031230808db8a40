import CoreDomain
import CorePresentation

struct OpenAccountForm: Form {
    enum Field { case name, kind, currency, balance }

    let currency: Currency
    let open: OpenAccountUseCase
    let title = "New account"

    var fields: [FormField<Field>] {
        [
            FormField(.name, "Name", hint: "such as Checking"),
            FormField(.kind, "Type", .choice(Account.Kind.allCases.map(\.rawValue))),
            FormField(.currency, "Currency", hint: "\(currency.code), unless you type another"),
            FormField(
                .balance,
                "Opening balance",
                hint: "before its first transaction; what you owe is negative"
            ),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<Account> {
        let draft = AccountDraft(
            name: values[.name],
            kind: Account.Kind(rawValue: values[.kind]),
            opening: values[.balance]
        )
        let currency =
            try values.parsed(.currency) { try $0.nonBlank.map(Currency.init(_:)) } ?? currency
        return try await open.execute(draft, currency: currency).get()
    }

    func suggestions(for field: Field, in values: FormValues<Field>) -> [String] {
        field == .currency ? Currency.codes.filter { $0.hasPrefix(values[field].uppercased()) } : []
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .balance : .name
    }
}
