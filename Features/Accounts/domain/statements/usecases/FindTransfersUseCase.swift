/// Lists every likely transfer, newest first.
struct FindTransfersUseCase: Sendable {
    let books: Books

    func execute() async -> Result<[LikelyTransfer], AccountsError> {
        await books.read(\.accounts, \.transactions, \.importedRows) { accounts, store, imported in
            let finder = TransferFinder(accounts: accounts, importedRows: imported)
            let newestFirst = try finder.allLikelyTransfers().sorted { first, second in
                (first.left.date, first.left.id) > (second.left.date, second.left.id)
            }

            let lookup = TransactionLookup(accounts, store)
            return try newestFirst.map { pair in
                LikelyTransfer(
                    sent: try lookup.editable(pair.left.id),
                    received: try lookup.editable(pair.right.id)
                )
            }
        }
    }
}
