import CoreDomain

/// One try at saving what was typed in a row. It does for the register what `EditForm` and
/// `ConsentForm` do for a form.
///
///     await RowEdit(draft: draft, seen: transaction).save(with: editTransaction)
struct RowEdit: Equatable, Sendable {
    /// What came of the try.
    enum Outcome: Sendable {
        case saved(Change<Transaction>)
        /// Nothing was written. After a yes, `retry` is the edit to save.
        case needsYes(String, retry: RowEdit)
        case failed(AccountsError)
    }

    let draft: TransactionDraft
    /// The transaction as the user last saw it.
    var seen: Transaction
    /// What the user has agreed to so far.
    var consent: Consent = []

    /// A change made elsewhere to another field is kept. One to a field of the draft needs a yes.
    func save(with editTransaction: EditTransactionUseCase) async -> Outcome {
        var retry = self

        switch await editTransaction.execute(over: seen, draft, consent: consent) {
        case .success(.saved(.done(let change))):
            return .saved(change)

        case .success(.saved(.needsConsent(let question))):
            retry.consent.insert(question.consent)
            return .needsYes(question.message, retry: retry)

        case .success(.changedElsewhere(let stored)):
            retry.seen = stored
            if let conflict = EditConflict(draft, seen: seen, stored: stored) {
                return .needsYes(conflict.message, retry: retry)
            }
            return await retry.save(with: editTransaction)

        case .failure(let error):
            return .failed(error)
        }
    }
}
