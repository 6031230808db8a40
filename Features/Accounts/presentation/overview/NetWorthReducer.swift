import CorePresentation

/// What can happen on the net worth screen.
enum NetWorthEvent: Sendable {
    case list(ListEvent)
    case nextCurrencyTapped

    case historiesLoaded(Result<[NetWorth], AccountsError>)
}

/// The logic of the screen that shows net worth by month, one currency at a time.
struct NetWorthReducer: Reducer {
    struct State: Equatable {
        /// One history for each currency.
        var histories: [NetWorth] = []
        var shownIndex = 0
        /// The months of the shown history, newest first.
        var points = ListState<NetWorth.Point>()

        var shownHistory: NetWorth? {
            histories.indices.contains(shownIndex) ? histories[shownIndex] : nil
        }
    }

    let getNetWorth: GetNetWorthUseCase

    func refresh(_ state: inout State) -> Effect<NetWorthEvent, Never> {
        .load { .historiesLoaded(await getNetWorth.execute()) }
    }

    func reduce(_ state: inout State, _ event: NetWorthEvent) -> Effect<NetWorthEvent, Never> {
        switch event {
        case .list(let event):
            state.points.apply(event)
            return .none

        case .nextCurrencyTapped:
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
