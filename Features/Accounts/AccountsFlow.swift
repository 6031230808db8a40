import CoreFeature
import CorePresentation

/// Turns routes into screens.
@MainActor
struct AccountsFlow {
    let container: AccountsContainer
    let navigator: Navigator

    func firstScreen() -> Screen {
        let model = AccountListViewModel(store: Store(container.accountListReducer, state: .init()))
        return Screen(model, view: AccountListView.init) { [weak store = model.store] route in
            let accounts = store?.state.accounts.items ?? []
            let names = accounts.filter { !$0.isClosed }.map(\.name)
            switch route {
            case .open: show(container.openForm(in: accounts.usualCurrency)) { store?.send(.opened($0.value)) }
            case .edit(let account): show(container.editForm(for: account))
            case .add(let name): show(container.addForm(for: name))
            case .transfer(let name): show(container.transferForm(from: name, accounts: names))
            case .register(let name): navigator.push(register(FilterDraft(account: name), accounts: names))
            case .search: navigator.push(register(FilterDraft(), accounts: names, isSearching: true))
            case .reconcile(let name): reconcile(name, accounts: names)
            case .queue: navigator.push(queue())
            case .rules: navigator.push(rules())
            case .report: navigator.push(report(accounts: names))
            case .budgets: navigator.push(budgets())
            case .netWorth: navigator.push(netWorth())
            case .importStatement(let name): navigator.push(importForm(for: name, accounts: names))
            case .transfers: navigator.push(transfers())
            case .bank: navigator.push(bank())
            case .export: show(container.exportForm)
            }
        }
    }

    private func show<Content: Form>(_ form: Content, reply: @escaping (Content.Output) -> Void = { _ in }) {
        navigator.push(Screen(form, reply: reply))
    }

    private func register(_ filter: FilterDraft, accounts: [String], isSearching: Bool = false) -> Screen {
        let state = RegisterReducer.State(filter: filter, search: SearchState(isEditing: isSearching))
        let model = RegisterViewModel(store: Store(container.registerReducer, state: state))
        return Screen(model, view: RegisterView.init) { [weak store = model.store] route in
            switch route {
            case .add(let name): show(container.addForm(for: name)) { store?.send(.added($0.value.id)) }
            case .edit(let row): show(container.editForm(for: row, accounts: accounts))
            case .split(let row): show(container.splitForm(for: row))
            case .transfer(let name): show(container.transferForm(from: name, accounts: accounts))
            case .importStatement(let name): navigator.push(importForm(for: name, accounts: accounts))
            case .filter(let filter): show(container.filterForm(filter)) { store?.send(.filtered($0)) }
            case .reconcile(let name): reconcile(name, accounts: accounts)
            }
        }
    }

    private func reconcile(_ account: String, accounts: [String]) {
        show(container.closingForm(for: account)) { closing in
            let model = ReconcileViewModel(store: Store(container.reconcileReducer(for: closing), state: .init()))
            let screen = Screen(model, view: ReconcileView.init) { route in
                switch route {
                case .add: show(container.addForm(for: account))
                case .edit(let row): show(container.editForm(for: row, accounts: accounts))
                }
            }
            navigator.push(screen)
        }
    }

    private func queue() -> Screen {
        let model = QueueViewModel(store: Store(container.queueReducer, state: .init()))
        return Screen(model, view: QueueView.init) { [weak store = model.store] route in
            switch route {
            case .category(let row): show(container.categoryForm(for: row)) { store?.send(.categorised(.success($0))) }
            case .rule(let row): show(container.ruleForm(like: row)) { _ in store?.send(.ruleAdded) }
            }
        }
    }

    private func rules() -> Screen {
        Screen(RulesViewModel(store: Store(container.rulesReducer, state: .init())), view: RulesView.init) { route in
            switch route {
            case .add: show(container.ruleForm(like: nil))
            }
        }
    }

    private func report(accounts: [String]) -> Screen {
        let model = MonthReportViewModel(
            store: Store(container.reportReducer, state: .init(month: container.thisMonth)))
        return Screen(model, view: MonthReportView.init) { route in
            switch route {
            case .register(let filter): navigator.push(register(filter, accounts: accounts))
            case .rename(let category): show(container.renameForm(for: category))
            }
        }
    }

    private func budgets() -> Screen {
        let model = BudgetsViewModel(store: Store(container.budgetsReducer, state: .init(month: container.thisMonth)))
        return Screen(model, view: BudgetsView.init) { route in
            switch route {
            case .set(let budget): show(container.budgetForm(budget))
            }
        }
    }

    private func netWorth() -> Screen {
        Screen(NetWorthViewModel(store: Store(container.netWorthReducer, state: .init())), view: NetWorthView.init)
    }
}
