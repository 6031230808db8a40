import CoreDatabase
import CoreDomain

@testable import Accounts

struct FakeTransactionStore: TransactionStore {
    let storage: FakeStorage

    func find(_ id: Transaction.ID) -> Transaction? {
        guard var transaction = storage.tables.transactions[id] else { return nil }
        transaction.accountName = accountName(of: transaction)

        let otherSide = transaction.counterpart.flatMap { storage.tables.transactions[$0.id] }
        transaction.counterpart = otherSide.map { other in
            Transaction.Counterpart(id: other.id, accountName: accountName(of: other))
        }
        return transaction
    }

    func all(matching filter: TransactionFilter) -> [Transaction] {
        let admitted = storage.tables.transactions.keys.compactMap(find).filter(filter.admits)
        return admitted.sorted { first, second in
            (first.date, first.id) > (second.date, second.id)
        }
    }

    func page(matching filter: TransactionFilter, skipping: Int, limit: Int) -> [Transaction] {
        Array(all(matching: filter).dropFirst(skipping).prefix(limit))
    }

    @discardableResult
    func save(_ transaction: Transaction) -> Transaction {
        var saved = transaction
        if !saved.isSaved {
            storage.lasting.lastTransactionID += 1
            saved.id = storage.lasting.lastTransactionID
        }
        storage.tables.transactions[saved.id] = saved
        return saved
    }

    func delete(_ transaction: Transaction) {
        storage.tables.transactions[transaction.id] = nil
    }

    func setStatus(_ status: Transaction.Status, of ids: [Transaction.ID]) {
        for id in ids {
            storage.tables.transactions[id]?.status = status
        }
    }

    private func accountName(of transaction: Transaction) -> String {
        storage.tables.accounts[transaction.accountID]?.name ?? ""
    }
}

extension TransactionFilter {
    fileprivate func admits(_ row: Transaction) -> Bool {
        if let accountID, row.accountID != accountID { return false }
        if let from, row.date < from { return false }
        if let to, row.date > to { return false }
        if let category, Set(row.categoryNames).isDisjoint(with: [category] + subcategories) {
            return false
        }
        if !tags.allSatisfy(row.tags.contains) { return false }
        if onlyUntagged, !row.tags.isEmpty { return false }
        if let payee, row.payee != payee { return false }
        if let currency, row.amount.currency != currency { return false }
        if leavesOutTransfers, row.counterpart != nil { return false }
        if onlyUncategorised, !row.isUncategorised { return false }
        return statuses.contains(row.status) && search.split(separator: " ").allSatisfy(row.has)
    }
}

extension Transaction {
    fileprivate func has(word: Substring) -> Bool {
        let text = ([payee, originalPayee ?? "", note] + categoryNames + tags).joined(
            separator: " "
        )
        let wordAsAmount = try? Money(typed: String(word), amount.currency)
        return SearchText.folded(text).contains(SearchText.folded(word))
            || wordAsAmount?.magnitude == amount.magnitude
    }
}
