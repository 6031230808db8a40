/// Parts transfers. Both sides stay, as ordinary transactions that have no category yet.
struct UnpairUseCase: Sendable {
    let books: Books

    /// Takes the id of either side of each transfer. The change's value is every side.
    func execute(_ ids: [Transaction.ID], consent: Consent) async -> ConsentResult<[Transaction]> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let lookup = TransactionLookup(accounts, transactions)
            let sideIDs = try ids.flatMap { id -> [Transaction.ID] in
                guard let otherSide = try lookup.editable(id).counterpart else {
                    throw AccountsError.notPaired(id)
                }
                return [id, otherSide.id]
            }

            var sides = try sideIDs.distinct.map(lookup.editable)
            if let question = consent.firstUnanswered(of: sides.map(ConsentQuestion.ifReconciled)) {
                return .needsConsent(question)
            }

            for index in sides.indices {
                sides[index].counterpart = nil
                try transactions.save(sides[index])
            }
            return .done(Change(sides, .statement(.unpairedTransfers(count: sides.count / 2))))
        }
    }
}
