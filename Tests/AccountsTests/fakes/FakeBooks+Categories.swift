@testable import Accounts

extension FakeBooks {
    func categories() -> [String] {
        let used = pages.transactions.values.flatMap {
            $0.splits.map(\.category) + [$0.category].compactMap(\.self)
        }
        return Set(used + pages.rules.map(\.category) + pages.budgets.map(\.category)).sorted()
    }

    func payees(limit: Int) -> [KnownPayee] {
        let rows = pages.transactions.values.filter { $0.counterpart == nil }.sorted {
            $0.id > $1.id
        }
        let latest = Dictionary(grouping: rows, by: \.payee).values.map {
            $0.first { $0.category != nil } ?? $0[0]
        }
        return latest.sorted { $0.id > $1.id }.prefix(limit).map {
            KnownPayee(name: $0.payee, category: $0.category)
        }
    }

    func uncategorisedPayees() -> [Int: String] {
        pages.transactions.filter(\.value.isUncategorised).mapValues(\.payee)
    }
    func setCategory(_ category: String, of ids: [Int]) {
        for id in ids { pages.transactions[id]?.category = category }
    }

    func renameCategory(_ old: String, to new: String) {
        func renamed(_ name: String) -> String { name == old ? new : name }
        for (id, row) in pages.transactions {
            pages.transactions[id]?.category = row.category.map(renamed)
            pages.transactions[id]?.splits = row.splits.map {
                .init(category: renamed($0.category), amount: $0.amount)
            }
        }
        pages.rules = pages.rules.map {
            Rule(id: $0.id, text: $0.text, category: renamed($0.category))
        }
        pages.budgets = pages.budgets.map {
            Budget(category: renamed($0.category), limit: $0.limit)
        }
    }

    func categoryTotals(in month: Month) -> [CategoryTotal] {
        let rows = all(TransactionFilter(from: month.first, to: month.last)).filter {
            $0.counterpart == nil
        }
        let parts = rows.flatMap { row in
            row.splits.isEmpty
                ? [CategoryTotal(category: row.category, amount: row.amount)]
                : row.splits.map { CategoryTotal(category: $0.category, amount: $0.amount) }
        }
        let groups = Dictionary(grouping: parts) { part in
            let sign = part.category == nil && part.amount.minorUnits > 0 ? 1 : 0
            return CategoryTotal(category: part.category, amount: Money(sign, part.amount.currency))
        }
        return groups.map { key, parts in
            let sum = parts.map(\.amount.minorUnits).reduce(0, +)
            return CategoryTotal(category: key.category, amount: Money(sum, key.amount.currency))
        }
    }

    func monthlyMovement(of account: Account) -> [Month: Int] {
        let rows = all(TransactionFilter(accountID: account.id))
        return Dictionary(
            rows.map { (Month(of: $0.date), $0.amount.minorUnits) },
            uniquingKeysWith: +
        )
    }
}
