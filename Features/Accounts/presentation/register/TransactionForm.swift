import CorePresentation

/// A field of a form that adds or edits a transaction.
enum TransactionField {
    case payee, amount, category, date, note, tags, account
}

/// What the forms that add and edit a transaction share.
protocol TransactionForm: ConsentForm where Field == TransactionField {
    var known: FormSuggestions { get }
    var knownTags: TagSuggestions { get }
}

extension TransactionForm {
    var extraFields: Set<Field> { [.tags] }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        switch field {
        case .payee:
            try await known.payees(for: values[.payee])
        case .category:
            try await known.categories(for: values[.category])
        case .tags:
            try await knownTags.completions(of: values[.tags])
        case .amount, .date, .note, .account:
            []
        }
    }

    func field(for question: ConsentQuestion) -> Field? {
        switch question {
        case .nearMisses: .category
        case .farDate, .arrivesEarly: .date
        case .reconciled, .reconciledOpening: nil
        }
    }

    func field(for error: any Error) -> Field? {
        switch AccountsError(error) {
        case .missingPayee: .payee
        case .tag: .tags
        case .invalidName, .reservedCategory, .isTransfer: .category
        case let error where error.isAboutAmount: .amount
        default: nil
        }
    }
}
