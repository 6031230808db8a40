/// Joins transactions that are already in the books, two by two, as the sides of transfers.
struct PairTransfersUseCase: Sendable {
    let books: Books

    func execute(_ pairs: [(Int, Int)], consent: Consent = []) async -> ConsentResult<Int> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let lookup = TransactionLookup(accounts, transactions)
            for (first, second) in pairs {
                let one = try lookup.editable(first)
                let other = try lookup.editable(second)
                if let question = consent.firstUnanswered(of: [
                    .ifReconciled(one), .ifReconciled(other),
                ]) {
                    return .needsConsent(question)
                }
                guard one.accountID != other.accountID else { throw AccountsError.sameAccount }
                guard one.splits.isEmpty, other.splits.isEmpty else { throw AccountsError.isSplit }
                guard one.counterpart == nil, other.counterpart == nil,
                    one.amount.minorUnits.signum() * other.amount.minorUnits.signum() == -1,
                    one.amount.currency != other.amount.currency
                        || one.amount == other.amount.negated
                else { throw AccountsError.statement(.notATransfer) }
                try TransferLinker(transactions).link(one, other)
            }
            return .done(Change(pairs.count, .statement(.pairedTransfers(count: pairs.count))))
        }
    }
}
