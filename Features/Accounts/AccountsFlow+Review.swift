import CoreFeature
import CorePresentation

/// The screens that give categories, and the review that follows an import.
extension AccountsFlow {
    func reviewScreen() -> Screen {
        let store = Store(container.reviewReducer, state: ReviewReducer.State())

        return Screen(ReviewViewModel(store: store), view: ReviewView.init) { [weak store] route in
            navigator.push(screen(for: route, accounts: store?.state.openAccountNames ?? []))
        }
    }

    func queueScreen() -> Screen {
        let store = Store(container.queueReducer, state: QueueReducer.State())

        return Screen(QueueViewModel(store: store), view: QueueView.init) { [weak store] route in
            switch route {
            case .typeCategory(let transactions):
                let form = container.categoryForm(for: transactions)
                navigator.push(Screen(form) { store?.send(.categorised($0.value)) })
            case .newRule(let example):
                let form = container.ruleForm(example: RuleDraft(repeating: example))
                navigator.push(Screen(form) { _ in store?.send(.ruleAdded) })
            }
        }
    }

    private func screen(for route: ReviewReducer.Route, accounts: [String]) -> Screen {
        switch route {
        case .typeCategory(let groups):
            Screen(container.categoryForm(for: groups))
        case .newRule(let example):
            Screen(container.ruleForm(example: example))
        case .typeBalance(let account):
            closingScreen(for: account, accounts: accounts)
        case .reconcile(let closing):
            reconcileScreen(for: closing, accounts: accounts)
        case .queue:
            queueScreen()
        case .transfers:
            transfers()
        }
    }
}
