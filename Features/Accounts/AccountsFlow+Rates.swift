import CoreFeature
import CorePresentation

/// The screens for exchange rates and net worth.
extension AccountsFlow {
    /// With no pair, it shows the newest rate of each.
    func ratesScreen(for pair: CurrencyPair? = nil) -> Screen {
        let store = Store(container.ratesReducer, state: RatesReducer.State(pair: pair))
        let model = RatesViewModel(store: store, time: container.platform.time)

        return Screen(model, view: RatesView.init) { route in
            switch route {
            case .history(let pair):
                navigator.push(ratesScreen(for: pair))
            case .newRate(let example):
                navigator.push(Screen(container.rateForm(like: example)))
            case .editRate(let rate):
                navigator.push(Screen(container.editRateForm(for: rate)))
            case .sync:
                navigator.push(Screen(container.syncRatesJob))
            }
        }
    }

    func netWorthScreen() -> Screen {
        let store = Store(container.netWorthReducer, state: NetWorthReducer.State())
        let model = NetWorthViewModel(store: store)

        return Screen(model, view: NetWorthView.init) { [weak store] route in
            switch route {
            case .convert(let current):
                let form = ConversionForm(currency: current)
                navigator.push(Screen(form) { store?.send(.conversionChosen($0)) })
            case .rates:
                navigator.push(ratesScreen())
            case .notes(let converted):
                // There is no work to do, so the job only shows its report.
                navigator.push(Screen(Job("Notes") { _ in converted.notesReport }))
            }
        }
    }
}
