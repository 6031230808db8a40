@testable import Accounts

struct FakePayeeStore: PayeeStore {
    let storage: FakeStorage

    func forEachRow(_ selection: PayeeRow.Selection, _ body: (PayeeRow) throws -> Void) throws {
        let newestFirst = storage.tables.transactions.values.sorted { first, second in
            (first.date, first.id) > (second.date, second.id)
        }
        for transaction in newestFirst
        where selection == .all || transaction.isUncategorised == (selection == .uncategorised) {
            try body(PayeeRow(transaction))
        }
    }

    func fill(_ ids: [Transaction.ID], with category: String) -> Int {
        let open = ids.filter { storage.tables.transactions[$0]?.isUncategorised == true }
        for id in open {
            storage.tables.transactions[id]?.category = category
        }
        return open.count
    }

    func rename(_ ids: [Transaction.ID], to payee: String) {
        for id in ids {
            guard var transaction = storage.tables.transactions[id] else { continue }
            transaction.originalPayee = transaction.originalPayee ?? transaction.payee
            transaction.payee = payee
            storage.tables.transactions[id] = transaction
        }
    }
}
