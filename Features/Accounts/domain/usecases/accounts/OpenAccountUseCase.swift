import CoreDomain

/// Opens an account. Unless the draft says otherwise, it is an empty checking account.
struct OpenAccountUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute(_ draft: AccountDraft, currency: Currency) async -> ChangeResult<Account> {
        await books.change(\.accounts) { accounts in
            let name = try AccountLookup(accounts).freeName(draft.name ?? "")
            let opening = try Money(typed: draft.opening?.nonBlank ?? "0", currency)

            let account = try accounts.save(
                Account(
                    name: name,
                    kind: draft.kind ?? .checking,
                    opening: opening,
                    openedOn: time.today
                )
            )
            return Change(account, .openedAccount(account))
        }
    }
}
