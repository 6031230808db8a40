import CorePresentation

/// What can happen on the list of rules.
enum RulesEvent: Sendable {
    case list(ListEvent)
    case addTapped
    case removeTapped

    case rulesLoaded(Result<[Rule], AccountsError>)
    case changeFinished(Notice)
}

/// The logic of the screen that lists the rules.
struct RulesReducer: Reducer {
    struct State: Equatable {
        var rules = ListState<Rule>()
    }

    enum Route {
        case newRule
    }

    let listRules: ListRulesUseCase
    let removeRules: RemoveRulesUseCase

    func refresh(_ state: inout State) -> Effect<RulesEvent, Route> {
        .load { .rulesLoaded(await listRules.execute()) }
    }

    func reduce(_ state: inout State, _ event: RulesEvent) -> Effect<RulesEvent, Route> {
        switch event {
        case .list(let event):
            state.rules.apply(event)
            return .none

        case .addTapped:
            return .route(.newRule)

        case .removeTapped:
            let texts = state.rules.chosen.map(\.text)
            guard !texts.isEmpty else { return .none }
            return .commit {
                let result = await removeRules.execute(texts)
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .rulesLoaded(let result):
            state.rules.receive(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
