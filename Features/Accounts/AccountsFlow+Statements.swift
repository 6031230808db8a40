import CoreFeature
import CorePresentation

/// The screens for statement files.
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
