import CorePresentation

/// What can happen on the net worth screen.
enum NetWorthEvent: Sendable {
    case list(ListEvent)
    case nextCurrencyTapped
    case convertTapped
    case ratesTapped
    case notesTapped

    /// With no currency, each is shown apart again.
    case conversionChosen(Currency?)
    case conversionLoaded(Result<ConvertedNetWorth, AccountsError>)
    case historiesLoaded(Result<[NetWorth], AccountsError>)
}

/// The logic of the screen that shows net worth by month, one currency at a time or all of them
/// converted into one.
struct NetWorthReducer: Reducer {
    struct State: Equatable {
        /// One history for each currency.
        var histories: [NetWorth] = []
        var shownIndex = 0
        /// The currency that everything is converted into, if the user has chosen one.
        var target: Currency?
        var converted: ConvertedNetWorth?
        /// The months of the shown history, newest first.
        var points = ListState<NetWorth.Point>()

        var shownHistory: NetWorth? {
            guard target == nil else { return converted?.history }
            return histories.indices.contains(shownIndex) ? histories[shownIndex] : nil
        }
    }

    enum Route: Equatable {
        case convert(Currency?)
        case rates
        case notes(ConvertedNetWorth)
    }

    let getNetWorth: GetNetWorthUseCase
    let convertNetWorth: ConvertNetWorthUseCase

    func refresh(_ state: inout State) -> Effect<NetWorthEvent, Route> {
        guard let target = state.target else {
            return .load { .historiesLoaded(await getNetWorth.execute()) }
        }
        return .load { .conversionLoaded(await convertNetWorth.execute(into: target)) }
    }

    func reduce(_ state: inout State, _ event: NetWorthEvent) -> Effect<NetWorthEvent, Route> {
        switch event {
        case .list(let event):
            state.points.apply(event)
            return .none

        case .convertTapped:
            return .route(.convert(state.target))

        case .ratesTapped:
            return .route(.rates)

        case .notesTapped:
            guard let converted = state.converted else { return .none }
            return .route(.notes(converted))

        case .conversionChosen(let currency):
            state.target = currency
            state.converted = nil
            state.points = ListState()
            return refresh(&state)

        case .conversionLoaded(let result):
            state.converted = Loadable(result).value
            state.points.receive(result.map { $0.history.points.reversed() })
            return .none

        case .nextCurrencyTapped:
            guard state.target == nil else { return reduce(&state, .conversionChosen(nil)) }
            guard !state.histories.isEmpty else { return .none }
            state.shownIndex = (state.shownIndex + 1) % state.histories.count
            state.points = ListState(shownPoints(in: state))
            return .none

        case .historiesLoaded(let result):
            state.histories = Loadable(result).value ?? []
            if state.shownHistory == nil {
                state.shownIndex = 0
            }
            let points = shownPoints(in: state)
            state.points.receive(result.map { _ in points })
            return .none
        }
    }

    private func shownPoints(in state: State) -> [NetWorth.Point] {
        state.shownHistory?.points.reversed() ?? []
    }
}
