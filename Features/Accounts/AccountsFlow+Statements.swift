import CoreFeature
import CorePresentation

/// The screens for statement files.
extension AccountsFlow {
    func importForm(for account: String, accounts: [String]) -> Screen {
        Screen(container.importForm(for: account, accounts: accounts)) { opened in
            switch opened {
            case .one(let pending):
                navigator.push(preview(of: pending))
            case .several(let files):
                navigator.push(batchScreen(for: files))
            }
        }
    }

    func transfers() -> Screen {
        let store = Store(container.transfersReducer, state: TransfersReducer.State())
        return Screen(TransfersViewModel(store: store), view: TransfersView.init)
    }

    func matchesScreen() -> Screen {
        let store = Store(container.matchesReducer, state: MatchesReducer.State())
        return Screen(MatchesViewModel(store: store), view: MatchesView.init)
    }

    func questionScreen(
        _ title: String,
        asking question: StatementQuestion,
        reply: @escaping (StatementAnswer) -> Void
    ) -> Screen {
        Screen(Picker(title, asking: question)) { choice in
            switch choice {
            case .answer(let answer):
                reply(answer)
            case .rowByRow:
                navigator.push(lookalikesScreen(question.lookalikes) { reply(.lookalikes($0)) })
            }
        }
    }

    func lookalikesScreen(
        _ lookalikes: [Lookalike],
        reply: @escaping (Lookalikes) -> Void
    ) -> Screen {
        let state = LookalikesReducer.State(lookalikes: ListState(lookalikes))
        let model = LookalikesViewModel(store: Store(LookalikesReducer(), state: state))
        return Screen(model, view: LookalikesView.init, route: reply)
    }

    private func preview(of pending: PendingImport) -> Screen {
        let state = ImportReducer.State(request: ImportRequest(account: pending.account))
        let store = Store(container.importReducer(for: pending.file), state: state)

        return Screen(ImportViewModel(store: store), view: ImportView.init) { [weak store] route in
            switch route {
            case .options(let answers):
                let form = ImportOptionsForm(answers: answers)
                navigator.push(Screen(form) { store?.send(.optionsChosen($0)) })
            case .role(let column, let reading):
                let picker = Picker(roleOf: column, in: reading)
                navigator.push(Screen(picker) { store?.send(.columnsChosen($0)) })
            case .transfers:
                navigator.push(transfers())
            case .review:
                navigator.push(reviewScreen())
            case .lookalikes(let lookalikes):
                navigator.push(
                    lookalikesScreen(lookalikes) { store?.send(.lookalikesAnswered($0)) }
                )
            }
        }
    }
}
