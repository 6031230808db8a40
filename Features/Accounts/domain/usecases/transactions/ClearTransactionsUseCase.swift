/// Ticks or unticks transactions, as one undo step.
struct ClearTransactionsUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ ids: [Int], isCleared: Bool, consent: Consent) async -> Result<
        Change<Void>, AccountsError
    > {
        await repository.change { books in
            let status: Transaction.Status = isCleared ? .cleared : .uncleared
            let chosen = try ids.map { try books.transaction($0, with: consent) }
            try books.setStatus(status, of: chosen.filter { $0.status != status }.map(\.id))
            let what = chosen.count == 1 ? chosen[0].label : "\(chosen.count) transactions"
            return Change((), "\(isCleared ? "Cleared" : "Uncleared") \(what)")
        }
    }
}
