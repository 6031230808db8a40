/// Joins transactions that are already in the books, two by two, as the sides of transfers.
struct PairTransfersUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ pairs: [(Int, Int)], consent: Consent = []) async -> Result<
        Change<Int>, AccountsError
    > {
        await repository.change { books in
            for (first, second) in pairs {
                let (one, other) = try (
                    books.transaction(first, with: consent),
                    books.transaction(second, with: consent)
                )
                guard one.accountID != other.accountID else { throw AccountsError.sameAccount }
                guard one.splits.isEmpty, other.splits.isEmpty else { throw AccountsError.isSplit }
                guard one.counterpart == nil, other.counterpart == nil,
                    one.amount.minorUnits.signum() * other.amount.minorUnits.signum() == -1,
                    one.amount.currency != other.amount.currency
                        || one.amount == other.amount.negated
                else { throw AccountsError.statement(.notATransfer) }
                try books.pair(one, other)
            }
            return Change(
                pairs.count,
                pairs.count == 1 ? "Paired a transfer" : "Paired \(pairs.count) transfers"
            )
        }
    }
}
