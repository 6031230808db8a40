struct EditAccountUseCase: Sendable {
    let repository: any BooksRepository

    func execute(
        _ name: String,
        _ draft: AccountDraft,
        consent: Consent
    ) async -> Result<Change<Account>, AccountsError> {
        await repository.change { books in
            let before = try books.account(named: name)
            var account = before
            if let name = draft.name {
                account.name = try books.freeAccountName(name, for: account.id)
            }
            if let kind = draft.kind { account.kind = kind }
            if let opening = draft.opening {
                account.opening = try Money(typed: opening, account.currency)
            }
            if account.opening != before.opening {
                // Every reconciled balance rests on the opening one.
                let reconciled = TransactionFilter(accountID: account.id, statuses: [.reconciled])
                let first = try books.transactions(reconciled, skipping: 0, limit: 1).first
                guard first == nil || consent.contains(.reconciled) else {
                    throw AccountsError.reconciledOpening
                }
            }
            if account != before { try books.save(account) }
            let isRenamed = account.name != before.name
            return Change(
                account,
                isRenamed ? "Renamed \(before.name) to \(account.name)" : "Edited \(account.name)"
            )
        }
    }
}
