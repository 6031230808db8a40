import CorePresentation

/// A linked account, as the bank screen lists it.
struct LinkedAccountRow {
    let name: String
    let age: String
    let balance: String

    init(_ snapshot: AccountSnapshot) {
        name = snapshot.account.name
        age = snapshot.ageText
        balance = snapshot.account.balance.description
    }
}

/// All that the bank screen shows.
struct BankViewState {
    let isConnected: Bool
    let isWaitingForBank: Bool
    let rows: Rows<LinkedAccountRow>
}

/// Turns the bank screen's state into text.
struct BankViewModel: ViewModel {
    let store: Store<BankReducer>

    var viewState: BankViewState {
        BankViewState(
            isConnected: store.state.isConnected,
            isWaitingForBank: store.state.isWaitingForBank,
            rows: store.state.accounts.rows(LinkedAccountRow.init)
        )
    }
}
