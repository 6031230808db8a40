import CoreDomain

/// Finds accounts by name, and transactions as a register's search does.
struct SearchBooksUseCase: Sendable {
    /// What fits a search. Together the two lists are no longer than its limit.
    struct Findings: Equatable, Sendable {
        var accounts: [Account] = []
        /// The newest comes first.
        var transactions: [Transaction] = []
        /// The accounts that a found transaction could move to.
        var openAccountNames: [String] = []
    }

    let books: Books

    func execute(_ text: String, limit: Int) async -> Result<Findings, AccountsError> {
        // No name is this long, and the text may be meant for another feature.
        guard text.count <= TransactionFilter.longestSearch else { return .success(Findings()) }

        return await books.read(\.accounts, \.transactions) { accounts, transactions in
            let allAccounts = try accounts.all()
            let named = allAccounts.filter { Name.key($0.name).contains(Name.key(text)) }

            return Findings(
                accounts: Array(named.prefix(limit)),
                transactions: try transactions.page(
                    matching: TransactionFilter(search: text),
                    skipping: 0,
                    limit: max(0, limit - named.count)
                ),
                openAccountNames: allAccounts.openNames
            )
        }
    }
}
