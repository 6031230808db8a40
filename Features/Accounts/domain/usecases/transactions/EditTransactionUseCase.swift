import CoreDomain

struct EditTransactionUseCase: Sendable {
    let repository: any BooksRepository
    let time: any TimeSource

    func execute(
        _ id: Int,
        _ draft: TransactionDraft,
        consent: Consent
    ) async -> Result<Change<Transaction>, AccountsError> {
        await repository.change { books in
            let before = try books.transaction(id, with: .reconciled)
            var edited = before
            if let name = draft.account { try move(&edited, to: books.openAccount(named: name)) }
            if let date = draft.date { edited.date = date }
            if let payee = draft.payee { edited.payee = payee.trimmed }
            if let amount = draft.amount {
                edited.amount = try Money(typed: amount, before.amount.currency)
            }
            if let note = draft.note { edited.note = note.trimmed }
            if let isCleared = draft.isCleared { edited.status = isCleared ? .cleared : .uncleared }
            if let typed = draft.category {
                guard edited.counterpart == nil || typed.nonBlank == nil else {
                    throw AccountsError.isTransfer
                }
                edited.category = try typed.nonBlank.map {
                    try books.category(typed: $0, with: consent)
                }
                edited.splits = []
            }
            guard edited.payee.isVisible || edited.payee == before.payee else {
                throw AccountsError.missingPayee
            }
            guard edited.splits.isEmpty || edited.amount == before.amount else {
                throw AccountsError.isSplit
            }
            if edited.date != before.date { try checkDate(of: edited, in: books, with: consent) }
            if edited != before {
                // Filling in a missing category, as a rule does too, leaves what was reconciled as it is.
                var filled = before
                if before.isUncategorised { filled.category = edited.category }
                if edited != filled { try consent.allowChange(to: before) }
                if edited.amount != before.amount { try mirror(edited, in: books, with: consent) }
                try books.save(edited)
            }
            return Change(edited, "Edited \(edited.label)")
        }
    }

    private func move(_ transaction: inout Transaction, to account: Account) throws(AccountsError) {
        guard account.currency == transaction.amount.currency else {
            throw .otherCurrency(account.name)
        }
        guard account.name != transaction.counterpart?.accountName else { throw .sameAccount }
        (transaction.accountID, transaction.accountName) = (account.id, account.name)
    }

    private func checkDate(of side: Transaction, in books: any Books, with consent: Consent) throws
    {
        try consent.allow(side.date, today: time.today)
        guard let id = side.counterpart?.id, let other = try books.transaction(id) else { return }
        let (sent, received) = side.amount.minorUnits < 0 ? (side, other) : (other, side)
        try consent.allowTransfer(leaving: sent.date, arriving: received.date)
    }

    /// The other side of a transfer follows the amount. In another currency it follows only the direction.
    private func mirror(_ side: Transaction, in books: any Books, with consent: Consent) throws {
        guard let id = side.counterpart?.id, var other = try books.transaction(id) else { return }
        guard side.amount.minorUnits != 0 else { throw AccountsError.notPositive }
        let size = (other.amount.currency == side.amount.currency ? side : other).amount.magnitude
        let amount = side.amount.minorUnits < 0 ? size : size.negated
        guard amount != other.amount else { return }
        other = try books.transaction(id, with: consent)
        other.amount = amount
        try books.save(other)
    }
}
