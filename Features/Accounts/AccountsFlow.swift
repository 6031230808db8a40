import CoreDomain
import CoreFeature
import CorePresentation

/// Turns routes into screens, and brings each form's reply back to the screen that opened it.
///
/// Forms that offer a choice of account get `accounts`, the names of the open ones.
@MainActor
struct AccountsFlow {
    let container: AccountsContainer
    let navigator: Navigator

    // MARK: The list of accounts

    /// A form that needs to know the accounts opens through the list, once that has loaded.
    func firstScreen(leadingTo form: AccountListReducer.PendingForm? = nil) -> Screen {
        let state = AccountListReducer.State(pendingForm: form)
        let store = Store(container.accountListReducer, state: state)
        let model = AccountListViewModel(store: store)
        let lastEntry = LastEntry()

        return Screen(model, view: AccountListView.init) { [weak store] route in
            guard let store else { return }
            navigator.push(screen(for: route, from: store, lastEntry: lastEntry))
        }
    }

    private func screen(
        for route: AccountListReducer.Route,
        from store: Store<AccountListReducer>,
        lastEntry: LastEntry
    ) -> Screen {
        let allAccounts = store.state.accounts.items
        let accounts = allAccounts.openNames

        switch route {
        case .register(let account):
            return registerScreen(FilterDraft(account: account))
        case .addTransaction(let account):
            return addTransactionScreen(for: account, after: lastEntry)
        case .importStatement(let account):
            return importForm(for: account, accounts: accounts)
        case .transfer(let source):
            return Screen(container.transferForm(from: source, accounts: accounts))
        case .reconcile(let account):
            return closingScreen(for: account, accounts: accounts)
        case .editAccount(let account):
            return Screen(container.editAccountForm(for: account))
        case .openAccount:
            let form = container.openAccountForm(defaultCurrency: allAccounts.usualCurrency)
            return Screen(form) { [weak store] change in
                store?.send(.accountOpened(change.value))
            }
        case .search:
            return searchScreen()
        case .review:
            return reviewScreen()
        case .queue:
            return queueScreen()
        case .rules:
            return rulesScreen()
        case .tags:
            return tagsScreen()
        case .monthReport:
            return monthReportScreen()
        case .trend:
            return trendScreen()
        case .budgets:
            return budgetsScreen()
        case .netWorth:
            return netWorthScreen()
        case .rates:
            return ratesScreen()
        case .schedules:
            return schedulesScreen()
        case .forecast:
            return forecastScreen()
        case .export:
            return Screen(container.exportForm)
        case .bank:
            return bank()
        case .likelyTransfers:
            return transfers()
        case .matches:
            return matchesScreen()
        case .moveIn:
            return moveInForm()
        case .importSeveral:
            return batchForm()
        }
    }

    // MARK: Registers

    func searchScreen() -> Screen {
        registerScreen(FilterDraft(), search: SearchState(isEditing: true))
    }

    func registerScreen(_ filter: FilterDraft, search: SearchState = SearchState()) -> Screen {
        let state = RegisterState(filter: filter, search: search)
        let store = Store(container.registerReducer, state: state)
        let model = RegisterViewModel(store: store)
        let lastEntry = LastEntry()

        return Screen(model, view: RegisterView.init) { [weak store] route in
            let accounts = store?.state.openAccountNames ?? []
            let next = screen(for: route, accounts: accounts, lastEntry: lastEntry) { reply in
                store?.send(reply)
            }
            navigator.push(next)
        }
    }

    func detailsScreen(for transaction: Transaction, accounts: [String]) -> Screen {
        Screen(container.editTransactionForm(for: transaction, accounts: accounts))
    }

    private func screen(
        for route: RegisterReducer.Route,
        accounts: [String],
        lastEntry: LastEntry,
        reply: @escaping (RegisterEvent) -> Void
    ) -> Screen {
        switch route {
        case .addTransaction(let account):
            addTransactionScreen(for: account, after: lastEntry) { transaction in
                reply(.transactionAdded(transaction.id))
            }
        case .importStatement(let account):
            importForm(for: account, accounts: accounts)
        case .transfer(let source):
            Screen(container.transferForm(from: source, accounts: accounts)) { change in
                if let ownSide = change.value.first(where: { $0.accountName == source }) {
                    reply(.transactionAdded(ownSide.id))
                }
            }
        case .reconcile(let account):
            closingScreen(for: account, accounts: accounts)
        case .details(let transaction):
            detailsScreen(for: transaction, accounts: accounts)
        case .categorise(let transactions):
            Screen(container.categoryForm(for: transactions)) { _ in reply(.list(.marksCleared)) }
        case .tag(let transactions):
            Screen(container.tagRowsForm(for: transactions)) { _ in reply(.list(.marksCleared)) }
        case .split(let transaction):
            Screen(container.splitForm(for: transaction))
        case .filter(let filter):
            Screen(container.filterForm(showing: filter)) { reply(.filterChosen($0)) }
        }
    }

    private func addTransactionScreen(
        for account: String,
        after lastEntry: LastEntry,
        reply: @escaping (Transaction) -> Void = { _ in }
    ) -> Screen {
        Screen(container.addTransactionForm(for: account, lastDate: lastEntry.date)) { change in
            lastEntry.date = change.value.date
            reply(change.value)
        }
    }

    // MARK: Reconciling

    func closingScreen(for account: String, accounts: [String]) -> Screen {
        Screen(container.closingForm(for: account)) { closing in
            navigator.push(reconcileScreen(for: closing, accounts: accounts))
        }
    }

    func reconcileScreen(for closing: ClosingDraft, accounts: [String]) -> Screen {
        let store = Store(container.reconcileReducer(for: closing), state: ReconcileReducer.State())
        let lastEntry = LastEntry()

        return Screen(ReconcileViewModel(store: store), view: ReconcileView.init) { route in
            switch route {
            case .addTransaction:
                navigator.push(addTransactionScreen(for: closing.account, after: lastEntry))
            case .details(let transaction):
                navigator.push(detailsScreen(for: transaction, accounts: accounts))
            }
        }
    }

    // MARK: Categories

    func rulesScreen() -> Screen {
        let store = Store(container.rulesReducer, state: RulesReducer.State())

        return Screen(RulesViewModel(store: store), view: RulesView.init) { route in
            switch route {
            case .newRule:
                navigator.push(Screen(container.ruleForm(example: nil)))
            }
        }
    }

    // MARK: Overviews

}

/// Remembers the date of the last transaction that was added from a screen, so that the next
/// entry there can start with it.
@MainActor
private final class LastEntry {
    var date: CalendarDay?
}
