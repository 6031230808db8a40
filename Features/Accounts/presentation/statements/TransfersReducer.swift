import CorePresentation

enum TransfersEvent: Sendable {
    case moved(Move)
    case pair, askToPairAll, pairAll
    case loaded(Result<[LikelyTransfer], AccountsError>)
    case confirmed([LikelyTransfer])
    case paired([LikelyTransfer], ConsentResult<Int>)
}

struct TransfersReducer: Reducer {
    struct State: Equatable {
        var transfers = ListState<LikelyTransfer>()
    }

    let find: FindTransfersUseCase
    let pair: PairTransfersUseCase

    func refresh(_ state: inout State) -> Effect<TransfersEvent, Never> {
        .load { .loaded(await find.execute()) }
    }

    func reduce(_ state: inout State, _ event: TransfersEvent) -> Effect<TransfersEvent, Never> {
        switch event {
        case .moved(let move): state.transfers.move(move)
        case .pair: if let selected = state.transfers.selected { return join([selected]) }
        case .askToPairAll:
            return .confirm(
                "Pair \(state.transfers.items.count.counting("transfer"))?",
                then: .pairAll
            )
        case .pairAll: return join(state.transfers.items)
        case .loaded(let result): state.transfers.receive(result)
        case .confirmed(let transfers): return join(transfers, consent: .reconciled)
        case .paired(let transfers, .success(.needsConsent(let question))):
            return .confirm("\(question.message) Go ahead?", then: .confirmed(transfers))
        case .paired(_, .success(.done(let change))):
            return .merge(.notify(Notice(change.sentence)), refresh(&state))
        case .paired(_, .failure(let error)):
            return .merge(.notify(Notice(error)), refresh(&state))
        }
        return .none
    }

    private func join(_ transfers: [LikelyTransfer], consent: Consent = []) -> Effect<
        TransfersEvent, Never
    > {
        .commit { .paired(transfers, await pair.execute(transfers.map(\.ids), consent: consent)) }
    }
}
