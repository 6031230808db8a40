import CorePresentation
import CoreUI

extension Loaded {
    /// A side pane's transactions, one to a line.
    init(transactions: Loadable<[TransactionRow]>) {
        self.init(transactions) { rows in
            if rows.isEmpty {
                Text("There are no transactions.", .muted)
            }
            for row in rows {
                HStack {
                    Text(row.date, .muted)
                    Frame(width: .fill) { Text(row.payee) }
                    Text(row.amount, row.amountStyle)
                }
            }
        }
    }
}

extension SplitView {
    /// A list of transactions, with the details of the selected one beside it.
    init(selected: TransactionRow?, @ListBuilder<any Element> list: () -> [any Element]) {
        self.init(detailTitle: selected.map { "Transaction #\($0.id)" }, list: list) {
            DetailList(selected?.details ?? [])
        }
    }
}
