import CorePresentation

/// What the list of accounts shows.
struct AccountListViewState {
    /// This month so far, for a window that has room below the accounts.
    struct ThisMonth {
        let title: String
        let headline: String
        let concerns: [Detail]
        /// The largest category comes first.
        let spending: [Bar]
    }

    let rows: Rows<AccountRow>
    /// One sum for each currency.
    let total: String
    /// The selected account's latest transactions.
    let latest: Loadable<[TransactionRow]>
    let thisMonth: Loadable<ThisMonth>
}

/// Words the state of the list of accounts.
struct AccountListViewModel: ViewModel {
    let store: Store<AccountListReducer>

    var viewState: AccountListViewState {
        let state = store.state
        return AccountListViewState(
            rows: state.accounts.rows(AccountRow.init),
            total: state.accounts.items.totalText,
            latest: state.latest.rows,
            thisMonth: state.overview.map(thisMonth)
        )
    }

    private func thisMonth(in overview: Overview) -> AccountListViewState.ThisMonth {
        let spending = overview.report.spent.map { total in
            Bar(total.name, value: Double(total.amount.minorUnits), text: total.amount.grouped)
        }
        return AccountListViewState.ThisMonth(
            title: overview.month.title,
            headline: overview.report.headline,
            concerns: overview.concerns,
            spending: spending
        )
    }
}
