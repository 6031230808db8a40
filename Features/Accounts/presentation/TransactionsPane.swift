import CoreDomain
import CorePresentation

/// Loads the transactions that stand beside a list's selected row, such as an account's latest.
///
///     pane.load(FilterDraft(account: account.name), as: AccountListEvent.paneLoaded)
struct TransactionsPane: Sendable {
    typealias Loaded = Result<[Transaction], AccountsError>

    static let loadID = LoadID()
    /// This is more than a tall window holds. The register has the rest.
    static let mostRows = 100

    let listTransactions: ListTransactionsUseCase

    /// Pass no filter while nothing is selected. No key waits for this load.
    func load<Event, Route>(
        _ filter: FilterDraft?,
        as event: @escaping @Sendable (Loaded) -> Event
    ) -> Effect<Event, Route> {
        guard let filter else { return .cancel(Self.loadID) }

        return .loadInBackground(Self.loadID) {
            let page = await listTransactions.execute(filter, PageRequest(size: Self.mostRows))
            return event(page.map { $0.items.map(\.transaction) })
        }
    }
}

extension Loadable<[Transaction]> {
    /// The pane's transactions, for a view state.
    var rows: Loadable<[TransactionRow]> {
        map { $0.map(TransactionRow.init(of:)) }
    }
}
