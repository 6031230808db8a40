import CoreFeature
import CorePresentation

/// The screens that import several statements at once.
extension AccountsFlow {
    func batchForm() -> Screen {
        Screen(container.batchForm) { files in
            navigator.push(batchScreen(for: files))
        }
    }

    func batchScreen(for files: [StatementFile]) -> Screen {
        let store = Store(container.batchReducer(for: files), state: BatchState())

        return Screen(BatchViewModel(store: store), view: BatchView.init) { [weak store] route in
            navigator.push(screen(for: route) { store?.send($0) })
        }
    }

    private func screen(
        for route: BatchReducer.Route,
        reply: @escaping (BatchEvent) -> Void
    ) -> Screen {
        switch route {
        case .chooseAccount(let entries):
            Screen(Picker(accountFor: entries)) { account in
                reply(.accountChosen(account, for: entries.map(\.id)))
            }
        case .question(let question, let entry):
            questionScreen(entry.name, asking: question) { reply(.answered(entry.id, $0)) }
        case .transfers:
            transfers()
        case .review:
            reviewScreen()
        }
    }
}
