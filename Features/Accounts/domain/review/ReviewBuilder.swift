/// Gathers what is left to do in the books: categories by payee, then transfers, then balances.
struct ReviewBuilder {
    /// Rows share a group if all of this is the same.
    private struct GroupKey: Hashable {
        let payeeWords: [String]
        let suggestion: CategorySuggestion?
        let currency: Currency
    }

    let recogniser: RowRecogniser
    let transferFinder: TransferFinder
    let closingChecker: ClosingChecker
    let transactions: any TransactionStore

    func items() throws -> [ReviewItem] {
        let rows = try recogniser.uncategorisedRows()
        let judge = TransferJudge(rows)
        let transfers = try likelyTransfers().filter(judge.isWorthShowing)

        // A row that is most likely one side of a transfer needs no category.
        let sides = transfers.filter { !judge.isDoubtful($0) }.flatMap { transfer in
            [transfer.sent.id, transfer.received.id]
        }
        let sideIDs = Set(sides)
        let groups = groups(of: rows.filter { !sideIDs.contains($0.row.id) })

        let proposals = transfers.map { transfer in
            TransferProposal(transfer: transfer, isConfident: judge.isConfident(transfer))
        }
        return try groups.map(ReviewItem.payee) + proposals.map(ReviewItem.transfer)
            + closingChecker.checks().map(ReviewItem.balance)
    }

    /// The groups that need the user come first. Otherwise the latest does.
    private func groups(of rows: [RecognisedRow]) -> [PayeeGroup] {
        var groups: [PayeeGroup] = []
        var places: [GroupKey: Int] = [:]

        for recognised in rows {
            let key = GroupKey(
                payeeWords: recognised.recognition.payeeWords,
                suggestion: recognised.suggestion,
                currency: recognised.account.currency
            )
            if let place = places[key] {
                groups[place].rows.append(recognised.row)
                continue
            }
            places[key] = groups.count
            groups.append(
                PayeeGroup(
                    latest: recognised.row,
                    rows: [recognised.row],
                    currency: key.currency,
                    suggestion: key.suggestion
                )
            )
        }
        let open = groups.filter { $0.suggestion?.isConfident != true }
        return open + groups.filter { $0.suggestion?.isConfident == true }
    }

    private func likelyTransfers() throws -> [LikelyTransfer] {
        let newestFirst = try transferFinder.allLikelyTransfers().sorted { first, second in
            (first.left.date, first.left.id) > (second.left.date, second.left.id)
        }
        return try newestFirst.compactMap { pair in
            guard let sent = try transactions.find(pair.left.id),
                let received = try transactions.find(pair.right.id)
            else { return nil }
            return LikelyTransfer(sent: sent, received: received)
        }
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.reviewBuilder`, instead of for its ports.
    var reviewBuilder: ReviewBuilder {
        ReviewBuilder(
            recogniser: rowRecogniser,
            transferFinder: TransferFinder(accounts: accounts, importedRows: importedRows),
            closingChecker: ClosingChecker(
                accounts: accounts,
                transactions: transactions,
                totals: totals,
                closingBalances: closingBalances
            ),
            transactions: transactions
        )
    }
}
