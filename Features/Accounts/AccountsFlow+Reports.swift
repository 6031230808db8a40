import CoreFeature
import CorePresentation

/// The screens that look back on income and spending.
extension AccountsFlow {
    /// The report opens on this month.
    func monthReportScreen() -> Screen {
        let state = ReportReducer.State(range: ReportRange(container.thisMonth))
        let store = Store(container.reportReducer, state: state)

        return Screen(ReportViewModel(store: store), view: ReportView.init) { [weak store] route in
            switch route {
            case .register(let filter):
                navigator.push(registerScreen(filter))
            case .renameCategory(let category):
                navigator.push(Screen(container.renameCategoryForm(for: category)))
            case .chooseRange:
                navigator.push(Screen(container.reportRangeForm) { store?.send(.rangeChosen($0)) })
            case .convert(let currency):
                let form = ConversionForm(currency: currency)
                navigator.push(Screen(form) { store?.send(.conversionChosen($0)) })
            }
        }
    }

    func trendScreen() -> Screen {
        let store = Store(container.trendReducer, state: TrendState())

        return Screen(TrendViewModel(store: store), view: TrendView.init) { [weak store] route in
            switch route {
            case .register(let filter):
                navigator.push(registerScreen(filter))
            case .choose(let request):
                let form = container.trendForm(showing: request)
                navigator.push(Screen(form) { store?.send(.requestChosen($0)) })
            case .convert(let currency):
                let form = ConversionForm(currency: currency)
                navigator.push(Screen(form) { store?.send(.conversionChosen($0)) })
            }
        }
    }
}
