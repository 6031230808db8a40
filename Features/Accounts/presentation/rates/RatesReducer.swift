import CorePresentation

/// What can happen on a list of exchange rates.
enum RatesEvent: Sendable {
    case list(ListEvent)
    case openTapped
    case addTapped
    case editTapped
    case removeTapped
    case syncTapped

    case ratesLoaded(Result<[ExchangeRate], AccountsError>)
    case changeFinished(Notice)
}

/// The logic of the screen that shows the newest rate of each pair, or all the rates of one.
struct RatesReducer: Reducer {
    struct State: Equatable {
        /// With no pair, each row stands for a whole pair.
        var pair: CurrencyPair?
        var rates = ListState<ExchangeRate>()
    }

    enum Route: Equatable {
        case history(CurrencyPair)
        /// The form starts with the currencies of this rate.
        case newRate(like: ExchangeRate?)
        case editRate(ExchangeRate)
        case sync
    }

    let listRates: ListRatesUseCase
    let removeRates: RemoveRatesUseCase

    func refresh(_ state: inout State) -> Effect<RatesEvent, Route> {
        guard let pair = state.pair else {
            return .load { .ratesLoaded(await listRates.latest(with: [])) }
        }
        return .load { .ratesLoaded(await listRates.execute(with: [pair.first, pair.second])) }
    }

    func reduce(_ state: inout State, _ event: RatesEvent) -> Effect<RatesEvent, Route> {
        switch event {
        case .list(let event):
            state.rates.apply(event)
            return .none

        case .openTapped:
            guard let rate = state.rates.selected else { return .none }
            return .route(state.pair == nil ? .history(rate.pair) : .editRate(rate))

        case .addTapped:
            return .route(.newRate(like: state.pair == nil ? nil : state.rates.selected))

        case .editTapped:
            guard let rate = state.rates.selected else { return .none }
            return .route(.editRate(rate))

        case .removeTapped:
            let isWholePair = state.pair == nil
            let choices: [RemoveRatesUseCase.Choice] = state.rates.chosen.map { rate in
                isWholePair ? .all(rate.pair) : .rate(rate.id)
            }
            guard !choices.isEmpty else { return .none }
            return .commit {
                let result = await removeRates.execute(choices)
                return .changeFinished(Notice(result, success: \.sentenceOfferingUndo))
            }

        case .syncTapped:
            return .route(.sync)

        case .ratesLoaded(let result):
            state.rates.receive(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}

extension ExchangeRate: Filterable {
    var filterText: String { "\(from.code) \(to.code) \(date) \(source.label)" }
}
