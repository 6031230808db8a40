/// Deleting one side of a transfer deletes both.
struct DeleteTransactionUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ id: Int, consent: Consent) async -> Result<Change<Transaction>, AccountsError> {
        await repository.change { books in
            let transaction = try books.transaction(id, with: consent)
            let other = try transaction.counterpart.map {
                try books.transaction($0.id, with: consent)
            }
            try books.delete(transaction)
            if let other { try books.delete(other) }
            let otherSide = other.map { ", and its other side in \($0.accountName)" } ?? ""
            return Change(transaction, "Deleted \(transaction.label)\(otherSide)")
        }
    }
}
