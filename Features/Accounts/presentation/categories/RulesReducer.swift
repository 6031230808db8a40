import CorePresentation

enum RulesEvent: Sendable {
    case moved(Move)
    case add, remove
    case undo(UndoEvent)
    case loaded(Result<[Rule], AccountsError>)
    case finished(Notice)
}

struct RulesReducer: Reducer {
    struct State: Equatable {
        var rules = ListState<Rule>()
    }

    enum Route { case add }

    let list: ListRulesUseCase
    let remove: RemoveRuleUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<RulesEvent, Route> {
        .load { .loaded(await list.execute()) }
    }

    func reduce(_ state: inout State, _ event: RulesEvent) -> Effect<RulesEvent, Route> {
        switch event {
        case .moved(let move): state.rules.move(move)
        case .add: return .route(.add)
        case .remove:
            guard let rule = state.rules.selected else { break }
            return .commit {
                .finished(Notice(await remove.execute(rule.text), success: \.sentence))
            }
        case .undo(let event):
            return undo.reduce(event, as: RulesEvent.undo, finished: RulesEvent.finished)
        case .loaded(let result): state.rules.receive(result)
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }
}
