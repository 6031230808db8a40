import CoreDomain

/// Changes an account's name, kind or opening balance.
struct EditAccountUseCase: Sendable {
    let books: Books

    /// Edits the account with this name, as a command does.
    func execute(
        _ name: String,
        _ draft: AccountDraft,
        consent: Consent
    ) async -> ConsentResult<Account> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let stored = try AccountLookup(accounts).account(named: name)
            return try apply(draft, to: stored, consent: consent, accounts, transactions)
        }
    }

    /// Edits an account that a screen has shown, unless it has changed since.
    func execute(
        over seen: Account,
        _ draft: AccountDraft,
        consent: Consent
    ) async -> EditResult<Account> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            guard let stored = try AccountLookup(accounts).account(withID: seen.id) else {
                throw AccountsError.removedElsewhere
            }
            guard stored == seen else { return .changedElsewhere(stored) }
            return .saved(try apply(draft, to: stored, consent: consent, accounts, transactions))
        }
    }

    private func apply(
        _ draft: AccountDraft,
        to stored: Account,
        consent: Consent,
        _ accounts: any AccountStore,
        _ transactions: any TransactionStore
    ) throws -> ConsentOutcome<Account> {
        var edited = stored
        edited.kind = draft.kind ?? stored.kind
        if let name = draft.name {
            edited.name = try AccountLookup(accounts).freeName(name, for: stored.id)
        }
        if let opening = draft.opening {
            edited.opening = try Money(typed: opening, stored.currency)
        }

        // Every reconciled balance rests on the opening one.
        if edited.opening != stored.opening,
            !consent.contains(.reconciled),
            try TransactionLookup(accounts, transactions).hasReconciled(in: stored)
        {
            return .needsConsent(.reconciledOpening)
        }

        if edited != stored {
            try accounts.save(edited)
        }
        guard edited.name != stored.name else {
            return .done(Change(edited, .editedAccount(edited)))
        }
        return .done(Change(edited, .renamedAccount(edited, oldName: stored.name)))
    }
}
