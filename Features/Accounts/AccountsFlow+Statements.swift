import CoreFeature
import CorePresentation

/// The screens for statement files.
extension AccountsFlow {
    func importForm(for account: String, accounts: [String]) -> Screen {
        Screen(container.importForm(for: account, accounts: accounts)) { pending in
            navigator.push(preview(of: pending))
        }
    }

    func transfers() -> Screen {
        let store = Store(container.transfersReducer, state: TransfersReducer.State())
        return Screen(TransfersViewModel(store: store), view: TransfersView.init)
    }

    private func preview(of pending: PendingImport) -> Screen {
        let state = ImportReducer.State(request: ImportRequest(account: pending.account))
        let store = Store(container.importReducer(for: pending.file), state: state)

        return Screen(ImportViewModel(store: store), view: ImportView.init) { [weak store] route in
            switch route {
            case .options(let answers):
                let form = ImportOptionsForm(answers: answers)
                navigator.push(Screen(form) { store?.send(.optionsChosen($0)) })
            case .transfers:
                navigator.push(transfers())
            }
        }
    }
}
