import CorePresentation

/// Asks which currency to show everything in.
struct CurrencyForm: Form {
    enum Field {
        case currency
    }

    /// The currencies of the accounts, with the main one first.
    let own: [Currency]
    let title = "Convert"
    let introduction = "Adds up all accounts in one currency. No stored amount is changed."

    private var main: Currency { own.first ?? .standard }

    var fields: [FormField<Field>] {
        [FormField(.currency, "Currency", hint: main.code)]
    }

    func submit(_ values: FormValues<Field>) throws -> Currency {
        try values.currency(in: .currency) ?? main
    }

    func suggestions(for field: Field, in values: FormValues<Field>) -> [String] {
        let typed = values[.currency].uppercased()
        return own.map(\.code).filter { $0.hasPrefix(typed) }
    }
}
