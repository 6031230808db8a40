/// Finds the account of each statement file. `StatementRouter` has the rules.
struct RouteStatementsUseCase: Sendable {
    /// The routing of each file, in order, and the accounts that any could be sent to instead.
    struct Routes: Equatable, Sendable {
        let routings: [Routing]
        let openAccountNames: [String]
    }

    let books: Books

    func execute(_ files: [StatementFile]) async -> Result<Routes, AccountsError> {
        await books.read(\.accounts, \.knownSources) { accounts, sources in
            let allAccounts = try accounts.all()
            let router = StatementRouter(accounts: allAccounts, sources: try sources.all())
            return Routes(
                routings: files.map(router.routing),
                openAccountNames: allAccounts.openNames
            )
        }
    }
}
