import CorePresentation

/// What the list of accounts shows.
struct AccountListViewState {
    let rows: Rows<AccountRow>
    /// One sum for each currency.
    let total: String
    let isSelectedClosed: Bool
}

/// Words the state of the list of accounts.
struct AccountListViewModel: ViewModel {
    let store: Store<AccountListReducer>

    var viewState: AccountListViewState {
        let accounts = store.state.accounts
        return AccountListViewState(
            rows: accounts.rows(AccountRow.init),
            total: accounts.items.totalText,
            isSelectedClosed: accounts.selected?.isClosed == true
        )
    }
}
