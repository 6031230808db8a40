import CorePresentation

/// What can happen on the list of proposed schedules.
enum ProposalsEvent: Sendable {
    case list(ListEvent)
    case acceptTapped
    case acceptAllTapped

    case proposalsLoaded(Result<[ScheduleProposal], AccountsError>)
    case changeFinished(Notice)
}

/// The logic of the screen that proposes schedules.
struct ProposalsReducer: Reducer {
    struct State: Equatable {
        var proposals = ListState<ScheduleProposal>()
    }

    let findSchedules: FindSchedulesUseCase
    let acceptProposals: AcceptProposalsUseCase

    func refresh(_ state: inout State) -> Effect<ProposalsEvent, Never> {
        .load { .proposalsLoaded(await findSchedules.execute()) }
    }

    func reduce(_ state: inout State, _ event: ProposalsEvent) -> Effect<ProposalsEvent, Never> {
        switch event {
        case .list(let event):
            state.proposals.apply(event)
            return .none

        case .acceptTapped:
            return accept(state.proposals.chosen)

        case .acceptAllTapped:
            return accept(state.proposals.items)

        case .proposalsLoaded(let result):
            state.proposals.receive(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func accept(_ proposals: [ScheduleProposal]) -> Effect<ProposalsEvent, Never> {
        guard !proposals.isEmpty else { return .none }
        let ids = proposals.map { String($0.id) }
        return .commit {
            .changeFinished(Notice(await acceptProposals.execute(.some(ids)), success: \.sentence))
        }
    }
}
