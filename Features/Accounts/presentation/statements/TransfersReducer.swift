import CorePresentation

/// What happens on the screen of likely transfers.
enum TransfersEvent: Sendable {
    case list(ListEvent)
    case transfersLoaded(Result<[LikelyTransfer], AccountsError>)
    case pairTapped
    case pairAllTapped
    /// The user has said yes to pairing just these, with this consent.
    case pairingConfirmed([LikelyTransfer], Consent)
    case pairingFinished([LikelyTransfer], ConsentResult<Int>)
}

/// Lists the likely transfers, and pairs one or all of them.
struct TransfersReducer: Reducer {
    struct State: Equatable {
        var transfers = ListState<LikelyTransfer>()
    }

    let findTransfers: FindTransfersUseCase
    let pairTransfers: PairTransfersUseCase

    func refresh(_ state: inout State) -> Effect<TransfersEvent, Never> {
        .load { .transfersLoaded(await findTransfers.execute()) }
    }

    func reduce(_ state: inout State, _ event: TransfersEvent) -> Effect<TransfersEvent, Never> {
        switch event {
        case .list(let event):
            state.transfers.apply(event)
            return .none
        case .transfersLoaded(let result):
            state.transfers.receive(result)
            return .none
        case .pairTapped:
            let chosen = state.transfers.chosen
            return chosen.isEmpty ? .none : pair(chosen, consent: [])
        case .pairAllTapped:
            // A yes is for the transfers that were counted, even if more arrive meanwhile.
            let transfers = state.transfers.items
            let question = "Pair \(transfers.count.counting("transfer"))?"
            return .confirm(question, then: .pairingConfirmed(transfers, []))
        case .pairingConfirmed(let transfers, let consent):
            return pair(transfers, consent: consent)
        case .pairingFinished(let transfers, .success(.needsConsent(let question))):
            let confirmed = TransfersEvent.pairingConfirmed(transfers, question.consent)
            return .confirm("\(question.message) Go ahead?", then: confirmed)
        case .pairingFinished(_, .success(.done(let change))):
            return .merge(.notify(Notice(change.sentence)), refresh(&state))
        case .pairingFinished(_, .failure(let error)):
            return .merge(.notify(Notice(error)), refresh(&state))
        }
    }

    private func pair(
        _ transfers: [LikelyTransfer],
        consent: Consent
    ) -> Effect<TransfersEvent, Never> {
        .commit {
            let result = await pairTransfers.execute(transfers.map(\.sides), consent: consent)
            return .pairingFinished(transfers, result)
        }
    }
}
