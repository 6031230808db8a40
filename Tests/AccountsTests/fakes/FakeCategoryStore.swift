@testable import Accounts

struct FakeCategoryStore: CategoryStore {
    let storage: FakeStorage

    func all() -> [String] {
        var names = Set(storage.tables.transactions.values.flatMap(\.categoryNames))
        names.formUnion(storage.tables.rules.compactMap(\.category))
        names.formUnion(storage.tables.budgets.map(\.category))
        names.formUnion(storage.tables.schedules.values.compactMap(\.category))
        return names.sorted()
    }

    func payees() -> [KnownPayee] {
        let newestFirst = storage.tables.transactions.values
            .filter { $0.counterpart == nil }
            .sorted { first, second in first.id > second.id }
        let latestOfEachPayee = Dictionary(grouping: newestFirst, by: \.payee).mapValues { rows in
            rows.first { $0.category != nil } ?? rows[0]
        }
        return
            newestFirst
            .filter { row in row == latestOfEachPayee[row.payee] }
            .map { row in KnownPayee(name: row.payee, category: row.category) }
    }

    func rename(_ oldName: String, to newName: String) {
        func renamed(_ name: String) -> String { name == oldName ? newName : name }

        func withNewName(_ row: Transaction) -> Transaction {
            var changed = row
            changed.category = row.category.map(renamed)
            changed.splits = row.splits.map { part in
                Transaction.Split(category: renamed(part.category), amount: part.amount)
            }
            return changed
        }

        storage.tables.transactions = storage.tables.transactions.mapValues(withNewName)
        for (id, match) in storage.tables.entryMatches {
            storage.tables.entryMatches[id]?.bankRow = withNewName(match.bankRow)
        }
        for (id, schedule) in storage.tables.schedules {
            storage.tables.schedules[id]?.category = schedule.category.map(renamed)
        }
        storage.tables.rules = storage.tables.rules.map { rule in
            Rule(
                id: rule.id,
                text: rule.text,
                category: rule.category.map(renamed),
                payee: rule.payee
            )
        }
        for (index, budget) in storage.tables.budgets.enumerated() {
            storage.tables.budgets[index].category = renamed(budget.category)
        }
    }
}
