import CoreDatabase
import CoreDomain

@testable import Accounts

/// The books in memory.
final class FakeBooks: Books {
    /// What undo takes back.
    struct Pages {
        var accounts: [Int: Account] = [:]
        var transactions: [Int: Transaction] = [:]
        var rules: [Rule] = []
        var budgets: [Budget] = []
        var imported: [Int: [ImportedRow]] = [:]
        var answers: [Int: [String: StatementAnswers]] = [:]
        var links: [BankLink] = []
    }

    /// What it does not: an id is never given twice, and a request to a bank has been made.
    struct Visits {
        var (lastAccount, lastTransaction, lastRule) = (0, 0, 0)
        var checks: [Int: Timestamp] = [:]
        var requests: [Timestamp] = []
    }

    var pages: Pages { didSet { isWritten = true } }
    private(set) var isWritten = false
    var visits: Visits

    init(_ pages: Pages, _ visits: Visits) { (self.pages, self.visits) = (pages, visits) }

    func accounts() -> [Account] {
        pages.accounts.values.map { account in
            var account = account
            account.movement = total(of: TransactionFilter(accountID: account.id), limit: .max)
            return account
        }.sorted {
            ($0.isClosed ? 1 : 0, $0.name.lowercased()) < (
                $1.isClosed ? 1 : 0, $1.name.lowercased()
            )
        }
    }

    func save(_ account: Account) -> Account {
        var account = account
        if account.id == 0 { account.id = next(\.lastAccount) }
        pages.accounts[account.id] = account
        return account
    }

    func transaction(_ id: Int) -> Transaction? {
        guard var found = pages.transactions[id] else { return nil }
        found.accountName = pages.accounts[found.accountID]?.name ?? ""
        found.counterpart = found.counterpart.flatMap { pages.transactions[$0.id] }.map {
            .init(id: $0.id, accountName: pages.accounts[$0.accountID]?.name ?? "")
        }
        return found
    }

    func transactions(_ filter: TransactionFilter, skipping: Int, limit: Int) -> [Transaction] {
        Array(all(filter).dropFirst(skipping).prefix(limit))
    }

    /// Newest first.
    func all(_ filter: TransactionFilter) -> [Transaction] {
        pages.transactions.keys.compactMap(transaction).filter(filter.admits).sorted {
            ($0.date, $0.id) > ($1.date, $1.id)
        }
    }

    func save(_ transaction: Transaction) -> Transaction {
        var transaction = transaction
        if transaction.id == 0 { transaction.id = next(\.lastTransaction) }
        pages.transactions[transaction.id] = transaction
        return transaction
    }

    func delete(_ transaction: Transaction) { pages.transactions[transaction.id] = nil }
    func setStatus(_ status: Transaction.Status, of ids: [Int]) {
        for id in ids { pages.transactions[id]?.status = status }
    }

    func total(of filter: TransactionFilter, limit: Int) -> Int {
        all(filter).prefix(limit).map(\.amount.minorUnits).reduce(0, +)
    }

    func rules() -> [Rule] { pages.rules }
    func delete(_ rule: Rule) { pages.rules.removeAll { $0.id == rule.id } }

    func add(_ rule: Rule) -> Rule {
        let added = Rule(id: next(\.lastRule), text: rule.text, category: rule.category)
        pages.rules.append(added)
        return added
    }

    func budgets() -> [Budget] {
        pages.budgets.sorted {
            ($0.limit.currency.code, $0.category.lowercased()) < (
                $1.limit.currency.code, $1.category.lowercased()
            )
        }
    }

    func add(_ budget: Budget) { pages.budgets.append(budget) }

    func delete(_ budget: Budget) {
        pages.budgets.removeAll {
            $0.category == budget.category && $0.limit.currency == budget.limit.currency
        }
    }

    private func next(_ counter: WritableKeyPath<Visits, Int>) -> Int {
        visits[keyPath: counter] += 1
        return visits[keyPath: counter]
    }
}

extension TransactionFilter {
    fileprivate func admits(_ row: Transaction) -> Bool {
        let categories = row.splits.map(\.category) + [row.category].compactMap(\.self)
        let text = SearchText.folded(([row.payee, row.note] + categories).joined(separator: " "))
        let hasWords = search.split(separator: " ").allSatisfy {
            text.contains(SearchText.folded($0))
                || (try? Money(typed: String($0), row.amount.currency))?.magnitude
                    == row.amount.magnitude
        }
        return hasWords && row.accountID == accountID ?? row.accountID
            && row.date >= from ?? row.date
            && row.date <= to ?? row.date && category.map(categories.contains) != false
            && (row.isUncategorised || !onlyUncategorised) && statuses.contains(row.status)
    }
}
