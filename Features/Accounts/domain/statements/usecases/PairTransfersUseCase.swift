/// Joins transactions that are already in the books, two by two, as the sides of transfers.
/// Either all are joined or none.
struct PairTransfersUseCase: Sendable {
    let books: Books

    /// The change's value is the number of transfers.
    func execute(_ transfers: [TransferSides], consent: Consent = []) async -> ConsentResult<Int> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let lookup = TransactionLookup(accounts, transactions)
            for sides in transfers {
                let first = try lookup.editable(sides.first)
                let second = try lookup.editable(sides.second)

                let questions = [first, second].map(ConsentQuestion.ifReconciled)
                if let question = consent.firstUnanswered(of: questions) {
                    return .needsConsent(question)
                }
                try requireTransfer(between: first, and: second)
                try TransferLinker(transactions).link(first, second)
            }
            let count = transfers.count
            return .done(Change(count, .statement(.pairedTransfers(count: count))))
        }
    }

    private func requireTransfer(between first: Transaction, and second: Transaction) throws {
        guard first.accountID != second.accountID else { throw AccountsError.sameAccount }
        guard first.splits.isEmpty, second.splits.isEmpty else { throw AccountsError.isSplit }

        let areUnpaired = first.counterpart == nil && second.counterpart == nil
        let areOpposite = first.amount.minorUnits.signum() * second.amount.minorUnits.signum() == -1
        // Between two currencies, the amounts may be of any size.
        let isExchange = first.amount.currency != second.amount.currency
        guard areUnpaired, areOpposite, isExchange || first.amount == second.amount.negated else {
            throw AccountsError.statement(.notATransfer)
        }
    }
}
