/// What a use case did to the books, as one step that undo can take back.
///
///     Change(account, .openedAccount(account))
struct Change<Value: Sendable>: Sendable {
    let value: Value
    let action: BooksAction

    init(_ value: Value, _ action: BooksAction) {
        self.value = value
        self.action = action
    }

    /// The same change with another value.
    func map<Other>(_ transform: (Value) -> Other) -> Change<Other> {
        Change<Other>(transform(value), action)
    }
}

extension Change: Equatable where Value: Equatable {}

/// What a use case returns when it changes the books and has nothing to ask.
typealias ChangeResult<Value: Sendable> = Result<Change<Value>, AccountsError>
