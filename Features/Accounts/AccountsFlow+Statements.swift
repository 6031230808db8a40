import CoreDomain
import CoreFeature
import CorePresentation

/// The screens for what comes from banks.
extension AccountsFlow {
    func importForm(for account: String, accounts: [String]) -> Screen {
        Screen(container.importForm(for: account, accounts: accounts)) { navigator.push(preview(of: $0)) }
    }

    func transfers() -> Screen {
        Screen(TransfersViewModel(store: Store(container.transfersReducer, state: .init())), view: TransfersView.init)
    }

    func bank() -> Screen {
        Screen(BankViewModel(store: Store(container.bankReducer, state: .init())), view: BankView.init) { route in
            switch route {
            case .connect: navigator.push(Screen(container.connectForm))
            case .link(let list): navigator.push(Screen(container.linkForm(for: list)))
            case .sync: sync(since: nil)
            case .syncEarlier: navigator.push(Screen(container.syncSinceForm, reply: sync))
            }
        }
    }

    private func preview(of pending: PendingImport) -> Screen {
        let state = ImportReducer.State(request: ImportRequest(account: pending.account))
        let model = ImportViewModel(store: Store(container.importReducer(for: pending.file), state: state))
        return Screen(model, view: ImportView.init) { [weak store = model.store] route in
            switch route {
            case .options(let answers):
                navigator.push(Screen(ImportOptionsForm(answers: answers)) { store?.send(.optionsChosen($0)) })
            case .transfers: navigator.push(transfers())
            }
        }
    }

    private func sync(since day: CalendarDay?) {
        let job = Job("Sync") { [sync = container.sync] progress in
            progress(WorkProgress("Asking the bank…"))
            return try await sync.execute(since: day).get().report
        }
        navigator.push(Screen(job))
    }
}
