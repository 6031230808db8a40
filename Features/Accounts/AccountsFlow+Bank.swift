import CoreFeature
import CorePresentation

/// The screens for the bank's server.
extension AccountsFlow {
    func bank() -> Screen {
        let model = BankViewModel(store: Store(container.bankReducer, state: BankReducer.State()))

        return Screen(model, view: BankView.init) { [weak store = model.store] route in
            switch route {
            case .connect:
                navigator.push(Screen(container.connectForm))
            case .link(let list):
                navigator.push(Screen(container.linkForm(for: list)))
            case .syncEarlier:
                navigator.push(Screen(container.syncSinceForm) { store?.send(.syncRequested($0)) })
            case .question(let question, let request):
                let screen = questionScreen("Lookalikes", asking: question) { answer in
                    var answered = request
                    answered.lookalikes = StatementAnswers([answer]).lookalikes
                    store?.send(.syncRequested(answered))
                }
                navigator.push(screen)
            case .outcome(let outcome):
                // The work is done, so the job only shows its report.
                navigator.push(Screen(Job("Sync") { _ in outcome.report }))
            }
        }
    }
}
