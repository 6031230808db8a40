import CoreDomain

struct OpenAccountUseCase: Sendable {
    let repository: any BooksRepository
    let time: any TimeSource

    func execute(_ draft: AccountDraft, currency: Currency) async -> Result<
        Change<Account>, AccountsError
    > {
        await repository.change { books in
            let account = try Account(
                name: books.freeAccountName(draft.name ?? ""),
                kind: draft.kind ?? .checking,
                opening: Money(typed: draft.opening?.nonBlank ?? "0", currency),
                openedOn: time.today
            )
            return Change(try books.save(account), "Opened \(account.name) with \(account.opening)")
        }
    }
}
