import CorePresentation

enum TransfersEvent: Sendable {
    case moved(Move)
    case pair, askToPairAll, pairAll
    case loaded(Result<[LikelyTransfer], AccountsError>)
    case paired(Result<Change<Int>, AccountsError>)
}

struct TransfersReducer: Reducer {
    struct State: Equatable {
        var transfers = ListState<LikelyTransfer>()
    }

    let find: FindTransfersUseCase
    let pair: PairTransfersUseCase

    func refresh(_ state: inout State) -> Effect<TransfersEvent, Never> { .load { .loaded(await find.execute()) } }

    func reduce(_ state: inout State, _ event: TransfersEvent) -> Effect<TransfersEvent, Never> {
        switch event {
        case .moved(let move): state.transfers.move(move)
        case .pair: if let selected = state.transfers.selected { return join([selected]) }
        case .askToPairAll: return .confirm("Pair \(state.transfers.items.count.counting("transfer"))?", then: .pairAll)
        case .pairAll: return join(state.transfers.items)
        case .loaded(let result): state.transfers.receive(result)
        case .paired(let result): return .merge(.notify(Notice(result) { "\($0.summary)." }), refresh(&state))
        }
        return .none
    }

    private func join(_ transfers: [LikelyTransfer]) -> Effect<TransfersEvent, Never> {
        .commit { .paired(await pair.execute(transfers.map(\.ids))) }
    }
}
