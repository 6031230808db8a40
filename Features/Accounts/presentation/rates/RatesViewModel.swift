import CoreDomain
import CorePresentation

/// What a list of exchange rates shows.
struct RatesViewState {
    struct Row {
        let unit: String
        let value: String
        let currency: String
        let date: String
        let source: String
        /// Whether this is a pair's newest rate, and too old for today.
        let isStale: Bool

        var copyText: String { [date, unit, value, currency].tabSeparated }
    }

    let title: String
    /// Whether it shows all the rates of one pair.
    let isHistory: Bool
    let rows: Rows<Row>
    /// It is `nil` if no rate is synced.
    let credit: String?
}

/// Words the state of a list of exchange rates.
struct RatesViewModel: ViewModel {
    let store: Store<RatesReducer>
    let time: any TimeSource

    var viewState: RatesViewState {
        let state = store.state
        let isHistory = state.pair != nil
        let today = time.today
        let pairName = state.pair.map { pair in "\(pair.first.code) and \(pair.second.code)" }

        return RatesViewState(
            title: pairName ?? "Exchange rates",
            isHistory: isHistory,
            rows: state.rates.rows { rate in
                RatesViewState.Row(rate, isStale: !isHistory && rate.isStale(on: today))
            },
            credit: state.rates.items.contains(where: \.isSynced) ? ExchangeRate.credit : nil
        )
    }
}

extension RatesViewState.Row {
    init(_ rate: ExchangeRate, isStale: Bool) {
        self.init(
            unit: "1 \(rate.from.code)",
            value: rate.value.description,
            currency: rate.to.code,
            date: rate.date.description,
            source: rate.source.label,
            isStale: isStale
        )
    }
}
