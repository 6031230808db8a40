import CoreDomain
import CoreFeature
import CorePresentation

/// Turns routes into screens.
@MainActor
struct AccountsFlow {
    let container: AccountsContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let model = AccountListViewModel(store: Store(container.accountListReducer, state: .init()))
        var lastDate: CalendarDay?
        return Screen(model, view: AccountListView.init) { [weak store = model.store] route in
            let accounts = store?.state.accounts.items ?? []
            let names = accounts.filter { !$0.isClosed }.map(\.name)
            switch route {
            case .open:
                navigator.push(
                    Screen(container.openForm(in: accounts.usualCurrency)) {
                        store?.send(.opened($0.value))
                    }
                )
            case .edit(let account): navigator.push(Screen(container.editForm(for: account)))
            case .add(let name):
                navigator.push(
                    Screen(container.addForm(for: name, on: lastDate)) { lastDate = $0.value.date }
                )
            case .transfer(let name):
                navigator.push(Screen(container.transferForm(from: name, accounts: names)))
            case .register(let name):
                navigator.push(register(FilterDraft(account: name), accounts: names))
            case .search:
                navigator.push(register(FilterDraft(), accounts: names, isSearching: true))
            case .reconcile(let name): navigator.push(closingForm(for: name, accounts: names))
            case .queue: navigator.push(queue())
            case .rules: navigator.push(rules())
            case .report: navigator.push(report(accounts: names))
            case .budgets: navigator.push(budgets())
            case .netWorth: navigator.push(netWorth())
            case .importStatement(let name): navigator.push(importForm(for: name, accounts: names))
            case .transfers: navigator.push(transfers())
            case .bank: navigator.push(bank())
            case .export: navigator.push(Screen(container.exportForm))
            }
        }
    }

    private func register(_ filter: FilterDraft, accounts: [String], isSearching: Bool = false)
        -> Screen
    {
        let state = RegisterReducer.State(
            filter: filter,
            search: SearchState(isEditing: isSearching)
        )
        let model = RegisterViewModel(store: Store(container.registerReducer, state: state))
        var lastDate: CalendarDay?
        return Screen(model, view: RegisterView.init) { [weak store = model.store] route in
            switch route {
            case .add(let name):
                navigator.push(
                    Screen(container.addForm(for: name, on: lastDate)) {
                        lastDate = $0.value.date
                        store?.send(.added($0.value.id))
                    }
                )
            case .edit(let row):
                navigator.push(Screen(container.editForm(for: row, accounts: accounts)))
            case .split(let row): navigator.push(Screen(container.splitForm(for: row)))
            case .transfer(let name):
                navigator.push(
                    Screen(container.transferForm(from: name, accounts: accounts)) { sides in
                        if let side = sides.value.first(where: { $0.accountName == name }) {
                            store?.send(.added(side.id))
                        }
                    }
                )
            case .importStatement(let name):
                navigator.push(importForm(for: name, accounts: accounts))
            case .filter(let filter):
                navigator.push(Screen(container.filterForm(filter)) { store?.send(.filtered($0)) })
            case .reconcile(let name): navigator.push(closingForm(for: name, accounts: accounts))
            }
        }
    }

    private func closingForm(for account: String, accounts: [String]) -> Screen {
        Screen(container.closingForm(for: account)) {
            navigator.push(reconcile($0, accounts: accounts))
        }
    }

    private func reconcile(_ closing: ClosingDraft, accounts: [String]) -> Screen {
        let model = ReconcileViewModel(
            store: Store(container.reconcileReducer(for: closing), state: .init())
        )
        var lastDate: CalendarDay?
        return Screen(model, view: ReconcileView.init) { route in
            switch route {
            case .add:
                let form = container.addForm(for: closing.account, on: lastDate)
                navigator.push(Screen(form) { lastDate = $0.value.date })
            case .edit(let row):
                navigator.push(Screen(container.editForm(for: row, accounts: accounts)))
            }
        }
    }

    private func queue() -> Screen {
        let model = QueueViewModel(store: Store(container.queueReducer, state: .init()))
        return Screen(model, view: QueueView.init) { [weak store = model.store] route in
            switch route {
            case .category(let row):
                navigator.push(
                    Screen(container.categoryForm(for: row)) {
                        store?.send(.categorised($0))
                    }
                )
            case .rule(let row):
                navigator.push(
                    Screen(container.ruleForm(like: row)) { _ in store?.send(.ruleAdded) }
                )
            }
        }
    }

    private func rules() -> Screen {
        Screen(
            RulesViewModel(store: Store(container.rulesReducer, state: .init())),
            view: RulesView.init
        ) { route in
            switch route {
            case .add: navigator.push(Screen(container.ruleForm(like: nil)))
            }
        }
    }

    private func report(accounts: [String]) -> Screen {
        let model = MonthReportViewModel(
            store: Store(container.reportReducer, state: .init(month: container.thisMonth))
        )
        return Screen(model, view: MonthReportView.init) { route in
            switch route {
            case .register(let filter): navigator.push(register(filter, accounts: accounts))
            case .rename(let category): navigator.push(Screen(container.renameForm(for: category)))
            }
        }
    }

    private func budgets() -> Screen {
        let model = BudgetsViewModel(
            store: Store(container.budgetsReducer, state: .init(month: container.thisMonth))
        )
        return Screen(model, view: BudgetsView.init) { route in
            switch route {
            case .set(let budget): navigator.push(Screen(container.budgetForm(budget)))
            }
        }
    }

    private func netWorth() -> Screen {
        Screen(
            NetWorthViewModel(store: Store(container.netWorthReducer, state: .init())),
            view: NetWorthView.init
        )
    }
}
