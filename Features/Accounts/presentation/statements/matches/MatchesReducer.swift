import CorePresentation

/// What can happen on the list of matches.
enum MatchesEvent: Sendable {
    case list(ListEvent)
    case unmatchTapped
    case unmatchConfirmed([Transaction.ID], Consent)

    case matchesLoaded(Result<[EntryMatch], AccountsError>)
    case unmatchFinished([Transaction.ID], ConsentResult<[PartedMatch]>)
}

/// The logic of the screen that shows each matched entry beside its bank's row, and parts them.
struct MatchesReducer: Reducer {
    struct State: Equatable {
        var matches = ListState<EntryMatch>()
    }

    let listMatches: ListMatchesUseCase
    let unmatch: UnmatchUseCase

    func refresh(_ state: inout State) -> Effect<MatchesEvent, Never> {
        .load { .matchesLoaded(await listMatches.execute()) }
    }

    func reduce(_ state: inout State, _ event: MatchesEvent) -> Effect<MatchesEvent, Never> {
        switch event {
        case .list(let event):
            state.matches.apply(event)
            return .none

        case .unmatchTapped:
            let ids = state.matches.chosen.map(\.id)
            return ids.isEmpty ? .none : part(ids, consent: [])

        case .unmatchConfirmed(let ids, let consent):
            return part(ids, consent: consent)

        case .matchesLoaded(let result):
            state.matches.receive(result)
            return .none

        case .unmatchFinished(_, .success(.done(let change))):
            return .merge(.notify(Notice(change.sentence)), refresh(&state))

        case .unmatchFinished(let ids, .success(.needsConsent(let question))):
            let confirmed = MatchesEvent.unmatchConfirmed(ids, question.consent)
            return .confirm("\(question.message) Go ahead?", then: confirmed)

        case .unmatchFinished(_, .failure(let error)):
            return .merge(.notify(Notice(error)), refresh(&state))
        }
    }

    private func part(_ ids: [Transaction.ID], consent: Consent) -> Effect<MatchesEvent, Never> {
        .commit { .unmatchFinished(ids, await unmatch.execute(ids, consent: consent)) }
    }
}
