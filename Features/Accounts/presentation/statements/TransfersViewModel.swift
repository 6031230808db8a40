import CorePresentation

/// A likely transfer as one row of a list.
struct TransferRow {
    let date: String
    let amount: String
    let from: String
    let to: String

    init(_ transfer: LikelyTransfer) {
        date = transfer.sent.date.description
        amount = transfer.received.amount.grouped
        from = transfer.sent.accountName
        to = transfer.received.accountName
    }

    var copyText: String { [date, from, to, amount].tabSeparated }
}

/// What the screen of likely transfers shows.
struct TransfersViewState {
    let rows: Rows<TransferRow>
    /// Both sides of the selected transfer.
    let sides: [StatementRow]
}

/// Words the likely transfers.
struct TransfersViewModel: ViewModel {
    let store: Store<TransfersReducer>

    var viewState: TransfersViewState {
        let transfers = store.state.transfers
        let sides = transfers.selected.map { transfer in [transfer.sent, transfer.received] } ?? []
        return TransfersViewState(
            rows: transfers.rows(TransferRow.init),
            sides: sides.map(StatementRow.init)
        )
    }
}
