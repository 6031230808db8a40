import CoreDomain

/// Shares a transaction out among categories. One part may leave its amount empty, and gets the rest.
struct SplitTransactionUseCase: Sendable {
    let repository: any BooksRepository

    func execute(
        _ id: Int,
        into parts: [SplitDraft],
        consent: Consent
    ) async -> Result<Change<Transaction>, AccountsError> {
        await repository.change { books in
            var transaction = try books.transaction(id, with: .reconciled)
            guard transaction.counterpart == nil else { throw AccountsError.isTransfer }
            guard parts.count > 1 else { throw AccountsError.tooFewParts }
            let amounts = try amounts(of: parts, total: transaction.amount)
            let categories = try books.categories(typed: parts.map(\.category), with: consent)
            try consent.allowChange(to: transaction)
            transaction.category = nil
            transaction.splits = zip(categories, amounts).map(Transaction.Split.init)
            return Change(
                try books.save(transaction),
                "Split \(transaction.label), into \(parts.count) parts"
            )
        }
    }

    private func amounts(of parts: [SplitDraft], total: Money) throws -> [Money] {
        // Amounts are read off a receipt, so with no sign among them they run the way the transaction does.
        let isSigned = parts.contains(where: \.amount.hasSign)
        let direction = isSigned || total.minorUnits >= 0 ? 1 : -1
        let given = try parts.map {
            try $0.amount.nonBlank.map { try Money(typed: $0, total.currency).minorUnits }
        }
        var rest = total.minorUnits
        for units in given.compactMap(\.self) {
            rest -= units * direction
            guard abs(rest) < Money.limit else { throw AccountsError.tooLarge }
        }
        let blanks = parts.filter { $0.amount.nonBlank == nil }
        guard blanks.count <= 1 else { throw AccountsError.severalRests }
        if let blank = blanks.first {
            guard isSigned ? rest != 0 : rest * direction > 0 else {
                throw AccountsError.nothingLeft(blank.category)
            }
        } else if rest != 0 {
            throw AccountsError.partsDoNotAddUp(
                Money(total.minorUnits - rest, total.currency),
                total
            )
        }
        return given.map { Money($0.map { $0 * direction } ?? rest, total.currency) }
    }
}
