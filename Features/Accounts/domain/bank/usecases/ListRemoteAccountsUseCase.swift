import CoreDomain

/// Lists the accounts at the bank, which takes one of the day's requests.
struct ListRemoteAccountsUseCase: Sendable {
    let downloader: BankDownloader
    let books: Books

    func execute() async -> Result<RemoteAccountList, AccountsError> {
        await .catching {
            let reply = try await downloader.balances()
            return try await books.read(\.accounts, \.linkMatcher) { accounts, matcher in
                let ownAccounts = try accounts.all()
                var linkedNames: [RemoteAccount.ID: String] = [:]
                for case .linked(let link) in try matcher.matches(for: reply.accounts).values {
                    linkedNames[link.remote] = ownAccounts.first { $0.id == link.accountID }?.name
                }

                return RemoteAccountList(
                    accounts: reply.accounts,
                    linkedNames: linkedNames,
                    candidates: ownAccounts.filter { !$0.isClosed },
                    messages: reply.messages
                )
            }.get()
        }
    }
}
