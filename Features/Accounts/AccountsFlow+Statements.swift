import CoreFeature
import CorePresentation

/// The screens for what comes from banks.
extension AccountsFlow {
    func importForm(for account: String, accounts: [String]) -> Screen {
        Screen(container.importForm(for: account, accounts: accounts)) {
            navigator.push(preview(of: $0))
        }
    }

    func transfers() -> Screen {
        Screen(
            TransfersViewModel(store: Store(container.transfersReducer, state: .init())),
            view: TransfersView.init
        )
    }

    func bank() -> Screen {
        let model = BankViewModel(store: Store(container.bankReducer, state: .init()))
        return Screen(model, view: BankView.init) { [weak store = model.store] route in
            switch route {
            case .connect: navigator.push(Screen(container.connectForm))
            case .link(let list): navigator.push(Screen(container.linkForm(for: list)))
            case .syncEarlier:
                navigator.push(Screen(container.syncSinceForm) { store?.send(.requested($0)) })
            case .question(let question, let request):
                navigator.push(
                    Screen(Picker(question, after: request)) { store?.send(.requested($0)) }
                )
            case .outcome(let outcome): navigator.push(Screen(Job("Sync") { _ in outcome.report }))
            }
        }
    }

    private func preview(of pending: PendingImport) -> Screen {
        let state = ImportReducer.State(request: ImportRequest(account: pending.account))
        let model = ImportViewModel(
            store: Store(container.importReducer(for: pending.file), state: state)
        )
        return Screen(model, view: ImportView.init) { [weak store = model.store] route in
            switch route {
            case .options(let answers):
                navigator.push(
                    Screen(ImportOptionsForm(answers: answers)) { store?.send(.optionsChosen($0)) }
                )
            case .transfers: navigator.push(transfers())
            }
        }
    }
}
