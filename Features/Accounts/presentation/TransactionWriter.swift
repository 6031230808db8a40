import CoreDomain

/// A change to one transaction that is made in a list, without a form.
struct TransactionWrite: Equatable, Sendable {
    enum Action: Equatable, Sendable {
        case toggleCleared
        case delete
        case edit(TransactionDraft)
    }

    let action: Action
    /// The transaction as the user last saw it.
    var seen: Transaction
    /// What the user has agreed to so far.
    var consent: Consent = []
}

/// Does for a list what `EditForm` and `ConsentForm` do for a form: it tries a write, and comes
/// back with any question that the user must answer first.
///
///     let write = TransactionWrite(action: .delete, seen: transaction)
///     return .commit { .writeFinished(write, await writer.perform(write)) }
struct TransactionWriter: Sendable {
    /// What came of a write. After a yes to a question, `retry` is the write to perform.
    enum Outcome: Sendable {
        case done(Change<Transaction>)
        case needsConsent(ConsentQuestion, retry: TransactionWrite)
        case conflict(EditConflict, retry: TransactionWrite)
        case failed(AccountsError)
    }

    let clearTransactions: ClearTransactionsUseCase
    let deleteTransaction: DeleteTransactionUseCase
    let editTransaction: EditTransactionUseCase

    func perform(_ write: TransactionWrite) async -> Outcome {
        switch write.action {
        case .toggleCleared:
            return await toggleCleared(write)
        case .delete:
            let result = await deleteTransaction.execute(write.seen.id, consent: write.consent)
            return outcome(of: write, from: result)
        case .edit(let draft):
            return await save(draft, for: write)
        }
    }

    private func toggleCleared(_ write: TransactionWrite) async -> Outcome {
        let result = await clearTransactions.execute(
            [write.seen.id],
            isCleared: write.seen.status != .cleared,
            consent: write.consent
        )
        let resultWithRow = result.map { outcome in
            outcome.map { write.seen }
        }
        return outcome(of: write, from: resultWithRow)
    }

    /// A change made elsewhere to another field is kept. One to a field of the draft needs a yes.
    private func save(_ draft: TransactionDraft, for write: TransactionWrite) async -> Outcome {
        switch await editTransaction.execute(over: write.seen, draft, consent: write.consent) {
        case .success(.saved(let saved)):
            return outcome(of: write, from: .success(saved))

        case .success(.changedElsewhere(let stored)):
            var retry = write
            retry.seen = stored
            if let conflict = EditConflict(draft, seen: write.seen, stored: stored) {
                return .conflict(conflict, retry: retry)
            }
            return await save(draft, for: retry)

        case .failure(let error):
            return .failed(error)
        }
    }

    private func outcome(
        of write: TransactionWrite,
        from result: ConsentResult<Transaction>
    ) -> Outcome {
        switch result {
        case .success(.done(let change)):
            return .done(change)

        case .success(.needsConsent(let question)):
            var retry = write
            retry.consent.insert(question.consent)
            return .needsConsent(question, retry: retry)

        case .failure(let error):
            return .failed(error)
        }
    }
}
