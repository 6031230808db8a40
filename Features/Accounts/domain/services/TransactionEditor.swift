import CoreDomain

/// Applies a draft to a stored transaction, and keeps the other side of a transfer in step.
struct TransactionEditor {
    let draft: TransactionDraft
    /// The draft's category as it would be stored, if it gives one.
    let category: CategorySpeller.Checked?
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let today: CalendarDay

    func apply(to stored: Transaction, consent: Consent) throws -> ConsentOutcome<Transaction> {
        var edited = try applyingPlainFields(to: stored)
        try applyCategory(to: &edited)
        try validate(edited, replacing: stored)
        let otherSide = try otherSide(following: edited, replacing: stored)

        var questions = [category?.question]
        questions += try dateQuestions(about: edited, replacing: stored)
        questions.append(reconciledQuestion(about: edited, replacing: stored))
        questions.append(otherSide.flatMap(ConsentQuestion.ifReconciled))
        if let question = consent.firstUnanswered(of: questions) {
            return .needsConsent(question)
        }

        if let otherSide {
            try transactions.save(otherSide)
        }
        if edited != stored {
            try transactions.save(edited)
        }
        return .done(Change(edited, .editedTransactions([edited])))
    }

    // MARK: Applying the draft

    private func applyingPlainFields(to stored: Transaction) throws -> Transaction {
        var edited = stored
        if let name = draft.account {
            try move(&edited, to: AccountLookup(accounts).openAccount(named: name))
        }
        if let amount = draft.amount {
            edited.amount = try Money(typed: amount, stored.amount.currency)
        }
        if let isCleared = draft.isCleared {
            edited.status = isCleared ? .cleared : .uncleared
        }
        edited.date = draft.date ?? stored.date
        edited.payee = draft.payee?.trimmed ?? stored.payee
        edited.note = draft.note?.trimmed ?? stored.note
        try edited.retag(adding: draft.addedTags, removing: draft.removedTags)
        return edited
    }

    private func move(_ transaction: inout Transaction, to account: Account) throws {
        guard account.currency == transaction.amount.currency else {
            throw AccountsError.otherCurrency(account.name)
        }
        guard account.name != transaction.counterpart?.accountName else {
            throw AccountsError.sameAccount
        }
        transaction.accountID = account.id
        transaction.accountName = account.name
    }

    /// A typed category replaces any split, and blank text takes the category away.
    private func applyCategory(to transaction: inout Transaction) throws {
        guard draft.category != nil else { return }
        transaction.splits = []
        transaction.category = nil

        guard let category else { return }
        guard transaction.counterpart == nil else { throw AccountsError.isTransfer }
        transaction.category = category.name
    }

    private func validate(_ edited: Transaction, replacing stored: Transaction) throws {
        guard edited.payee.isVisible || edited.payee == stored.payee else {
            throw AccountsError.missingPayee
        }
        guard edited.splits.isEmpty || edited.amount == stored.amount else {
            throw AccountsError.isSplit
        }
    }

    /// The other side of a transfer, if a new amount changes it. It follows the amount, or in
    /// another currency only the direction.
    private func otherSide(
        following edited: Transaction,
        replacing stored: Transaction
    ) throws -> Transaction? {
        guard edited.amount != stored.amount, var other = try otherSide(of: edited) else {
            return nil
        }
        guard edited.amount.minorUnits != 0 else { throw AccountsError.notPositive }

        let isSameCurrency = other.amount.currency == edited.amount.currency
        let size = isSameCurrency ? edited.amount.magnitude : other.amount.magnitude
        let amount = edited.amount.minorUnits < 0 ? size : size.negated
        guard amount != other.amount else { return nil }

        try AccountLookup(accounts).account(withID: other.accountID)?.requireOpen()
        other.amount = amount
        return other
    }

    private func otherSide(of transaction: Transaction) throws -> Transaction? {
        guard let counterpart = transaction.counterpart else { return nil }
        return try transactions.find(counterpart.id)
    }

    // MARK: Questions

    private func dateQuestions(
        about edited: Transaction,
        replacing stored: Transaction
    ) throws -> [ConsentQuestion?] {
        guard edited.date != stored.date else { return [] }
        let farDate = ConsentQuestion.ifFar(edited.date, today: today)
        guard let other = try otherSide(of: edited) else { return [farDate] }

        let isLeaving = edited.amount.minorUnits < 0
        let sent = isLeaving ? edited : other
        let received = isLeaving ? other : edited
        return [farDate, .ifEarly(arriving: received.date, leaving: sent.date)]
    }

    /// Filling in a missing category needs no consent, because a rule may do the same. Nor does a
    /// tag, which no statement knows of.
    private func reconciledQuestion(
        about edited: Transaction,
        replacing stored: Transaction
    ) -> ConsentQuestion? {
        var harmlessEdit = stored
        harmlessEdit.tags = edited.tags
        if stored.isUncategorised {
            harmlessEdit.category = edited.category
        }
        return edited == harmlessEdit ? nil : .ifReconciled(stored)
    }
}
