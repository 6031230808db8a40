@testable import Accounts

struct FakeBudgetStore: BudgetStore {
    let storage: FakeStorage

    func all() -> [Budget] {
        storage.tables.budgets.sorted { first, second in
            guard first.currency == second.currency else { return first.currency < second.currency }
            return first.category.lowercased() < second.category.lowercased()
        }
    }

    func add(_ budget: Budget) {
        storage.tables.budgets.append(budget)
    }

    func delete(_ budget: Budget) {
        storage.tables.budgets.removeAll { $0.id == budget.id }
    }
}
