/// A transaction that has no category, with what the books make of it.
struct RecognisedRow: Equatable, Sendable {
    let row: PayeeRow
    let account: Account
    let recognition: Recognition

    var suggestion: CategorySuggestion? { recognition.suggestion }
    var amount: Money { Money(row.amount, account.currency) }
}

/// Learns from the books, and holds their uncategorised transactions against what it has learnt.
struct RowRecogniser {
    let accounts: any AccountStore
    let payees: any PayeeStore

    /// It reads every filed transaction once.
    func makeSuggester() throws -> CategorySuggester {
        var index = PrecedentIndex()
        try payees.forEachRow(.filed) { row in
            try Task.checkCancellation()
            index.add(row)
        }
        return CategorySuggester(index)
    }

    /// The newest comes first. Closed accounts are left out, because they take no changes.
    func uncategorisedRows() throws -> [RecognisedRow] {
        let openAccounts = Dictionary(
            grouping: try accounts.all().filter { !$0.isClosed },
            by: \.id
        )

        var rows: [PayeeRow] = []
        try payees.forEachRow(.uncategorised) { row in
            try Task.checkCancellation()
            rows.append(row)
        }
        guard !rows.isEmpty else { return [] }
        rows.sort { first, second in (first.date, first.id) > (second.date, second.id) }

        return zip(rows, try makeSuggester().recognise(rows)).compactMap { row, recognition in
            openAccounts[row.accountID]?.first.map { account in
                RecognisedRow(row: row, account: account, recognition: recognition)
            }
        }
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.rowRecogniser`, instead of for its ports.
    var rowRecogniser: RowRecogniser {
        RowRecogniser(accounts: accounts, payees: payees)
    }
}
