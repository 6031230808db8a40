import CorePresentation

/// What can happen on the list of rules.
enum RulesEvent: Sendable {
    case selectionMoved(Move)
    case addTapped
    case removeTapped
    case undo(UndoEvent)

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
    let removeRule: RemoveRuleUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<RulesEvent, Route> {
        .load { .rulesLoaded(await listRules.execute()) }
    }

    func reduce(_ state: inout State, _ event: RulesEvent) -> Effect<RulesEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.rules.move(move)
            return .none

        case .addTapped:
            return .route(.newRule)

        case .removeTapped:
            guard let rule = state.rules.selected else { return .none }
            return .commit {
                let result = await removeRule.execute(rule.text)
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .undo(let event):
            return undo.reduce(event, as: Event.undo, finished: Event.changeFinished)

        case .rulesLoaded(let result):
            state.rules.receive(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
