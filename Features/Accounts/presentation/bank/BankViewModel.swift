import CorePresentation

struct LinkedAccountRow {
    let name: String
    let age: String
    let balance: String
}

struct BankViewState {
    let isConnected: Bool
    let isAsking: Bool
    let rows: Rows<LinkedAccountRow>
}

struct BankViewModel: ViewModel {
    let store: Store<BankReducer>

    var viewState: BankViewState {
        let rows = store.state.accounts.rows {
            LinkedAccountRow(
                name: $0.account.name,
                age: $0.ageText,
                balance: $0.account.balance.description
            )
        }
        return BankViewState(
            isConnected: store.state.isConnected,
            isAsking: store.state.isAsking,
            rows: rows
        )
    }
}
