import CoreDomain

/// What came of a change that may need the user's consent.
enum ConsentOutcome<Value: Sendable>: Sendable {
    case done(Change<Value>)
    /// Nothing was written, because the user has not agreed to this yet.
    case needsConsent(ConsentQuestion)

    /// The change, if it was made.
    var change: Change<Value>? {
        guard case .done(let change) = self else { return nil }
        return change
    }

    /// The same outcome, with the change's value transformed.
    func map<Other>(_ transform: (Value) -> Other) -> ConsentOutcome<Other> {
        switch self {
        case .done(let change):
            .done(change.map(transform))
        case .needsConsent(let question):
            .needsConsent(question)
        }
    }
}

extension ConsentOutcome: Equatable where Value: Equatable {}

/// What a use case returns when it may have to ask first.
typealias ConsentResult<Value: Sendable> = Result<ConsentOutcome<Value>, AccountsError>

/// What a use case returns when it edits a row that a screen has shown. It may have to ask
/// first, and another process may have changed the row since.
typealias EditResult<Row: Sendable> = Result<EditOutcome<Row, ConsentOutcome<Row>>, AccountsError>

extension Result where Failure == AccountsError {
    /// The same result, for a caller that only needs to know what was done.
    func withoutValue<Value>() -> ConsentResult<Void> where Success == ConsentOutcome<Value> {
        map { outcome in
            outcome.map { _ in }
        }
    }
}
