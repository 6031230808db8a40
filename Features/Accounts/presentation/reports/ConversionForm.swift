import CorePresentation

/// Asks for the one currency in which a screen shows all amounts. It changes nothing in the books.
struct ConversionForm: Form {
    enum Field {
        case currency
    }

    let currency: Currency?
    let title = "In one currency"
    let introduction = "Amounts are converted for this screen only, by your exchange rates."

    var fields: [FormField<Field>] {
        let hint = "a code such as USD, or nothing to keep the currencies apart"
        return [FormField(.currency, "Currency", text: currency?.code ?? "", hint: hint)]
    }

    func submit(_ values: FormValues<Field>) throws -> Currency? {
        try values.currency(in: .currency)
    }
}
