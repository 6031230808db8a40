import CorePresentation

struct TransferRow {
    let date: String
    let amount: String
    let from: String
    let to: String

    init(_ transfer: LikelyTransfer) {
        (date, amount) = (transfer.sent.date.description, transfer.received.amount.grouped)
        (from, to) = (transfer.sent.accountName, transfer.received.accountName)
    }
}

struct TransfersViewState {
    let rows: Rows<TransferRow>
    /// Both sides of the selected transfer.
    let sides: [StatementRow]
}

struct TransfersViewModel: ViewModel {
    let store: Store<TransfersReducer>

    var viewState: TransfersViewState {
        let sides = store.state.transfers.selected.map { [$0.sent, $0.received] } ?? []
        return TransfersViewState(
            rows: store.state.transfers.rows(TransferRow.init),
            sides: sides.map(StatementRow.init)
        )
    }
}
