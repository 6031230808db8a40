/// Parts entries from the bank's rows that an import took them for.
///
/// Each row becomes a transaction of its own, and each entry can be matched by a later statement.
struct UnmatchUseCase: Sendable {
    let books: Books

    func execute(_ ids: [Transaction.ID], consent: Consent) async -> ConsentResult<[PartedMatch]> {
        await books.change(\.accounts, \.transactions, \.entryMatches, \.importedRows) {
            accounts,
            transactions,
            entryMatches,
            importedRows in
            let entries = try ids.distinct.map(TransactionLookup(accounts, transactions).editable)
            if let question = consent.firstUnanswered(of: entries.map(ConsentQuestion.ifReconciled))
            {
                return .needsConsent(question)
            }

            var parted: [PartedMatch] = []
            for entry in entries {
                guard let match = try entryMatches.find(entryID: entry.id) else {
                    throw AccountsError.notMatched(entry.id)
                }
                try AccountLookup(accounts).account(withID: match.bankRow.accountID)?.requireOpen()

                let added = try transactions.save(match.partedBankRow)
                try transactions.save(match.partedEntry)
                try importedRows.reassignRows(of: entry.id, to: added.id)
                try entryMatches.delete(match)
                parted.append(PartedMatch(entry: match.partedEntry, added: added))
            }
            return .done(Change(parted, .statement(.unmatched(parted))))
        }
    }
}

/// The two transactions that a match has become.
struct PartedMatch: Equatable, Sendable {
    let entry: Transaction
    /// The bank's row.
    let added: Transaction
}
