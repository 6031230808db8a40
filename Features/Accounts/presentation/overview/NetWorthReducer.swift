import CorePresentation

enum NetWorthEvent: Sendable {
    case moved(Move)
    case nextCurrency
    case loaded(Result<[NetWorth], AccountsError>)
}

struct NetWorthReducer: Reducer {
    struct State: Equatable {
        var histories: [NetWorth] = []
        var turn = 0
        /// Of the currency that is shown, newest first.
        var points = ListState<NetWorth.Point>()

        var shown: NetWorth? { histories.isEmpty ? nil : histories[turn % histories.count] }
    }

    let netWorth: GetNetWorthUseCase

    func refresh(_ state: inout State) -> Effect<NetWorthEvent, Never> {
        .load { .loaded(await netWorth.execute()) }
    }

    func reduce(_ state: inout State, _ event: NetWorthEvent) -> Effect<NetWorthEvent, Never> {
        switch event {
        case .moved(let move): state.points.move(move)
        case .nextCurrency:
            state.turn += 1
            state.points = ListState(state.shown?.points.reversed() ?? [])
        case .loaded(let result):
            state.histories = Loadable(result).value ?? []
            let points = state.shown?.points ?? []
            state.points.receive(result.map { _ in points.reversed() })
        }
        return .none
    }
}
