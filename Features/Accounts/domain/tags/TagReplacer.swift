/// Changes a tag wherever it stands.
///
///     try TagReplacer(transactions: transactions, entryMatches: entryMatches)
///         .replace("Trip", with: "Holiday")
struct TagReplacer {
    let transactions: any TransactionStore
    let entryMatches: any EntryMatchStore

    /// `name` is spelled as the books have it. With no new name, the tag is taken away.
    func replace(_ name: String, with newName: String?) throws {
        let added = newName.map { [$0] } ?? []
        for var transaction in try transactions.all(matching: TransactionFilter(tags: [name])) {
            try transaction.retag(adding: added, removing: [name])
            try transactions.save(transaction)
        }

        // Unmatching makes a transaction of the bank's row, and must not bring the old tag back.
        for var match in try entryMatches.all() where match.bankRow.tags.contains(name) {
            try match.bankRow.retag(adding: added, removing: [name])
            try entryMatches.add(match)
        }
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.tagReplacer`, instead of for its ports.
    var tagReplacer: TagReplacer {
        TagReplacer(transactions: transactions, entryMatches: entryMatches)
    }
}
