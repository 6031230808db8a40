import CorePresentation

enum TransactionField { case payee, amount, category, date, note, account }

/// What the forms that add and edit a transaction share.
protocol TransactionForm: ConsentForm where Field == TransactionField {
    var completer: Completer { get }
}

extension TransactionForm {
    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        switch field {
        case .payee: try await completer.known.payees(for: values[field])
        case .category: try await completer.known.categories(for: values[field])
        default: []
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
        case .invalidName, .reservedCategory, .isTransfer: .category
        case let other: other.isAboutAmount ? .amount : nil
        }
    }
}
