import CorePresentation

struct AccountRow {
    let name: String
    let kind: String
    let balance: String
    let currency: String
    let isClosed: Bool
    let isNegative: Bool

    init(_ account: Account) {
        (name, kind) = (account.name, account.kind.rawValue + (account.isClosed ? ", closed" : ""))
        (balance, currency) = (account.balance.grouped, account.currency.code)
        (isClosed, isNegative) = (account.isClosed, account.balance.minorUnits < 0)
    }
}

struct AccountListViewState {
    let rows: Rows<AccountRow>
    let total: String
    let isSelectedClosed: Bool
}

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
