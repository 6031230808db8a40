import CorePresentation

/// What can happen while lookalikes are answered row by row.
enum LookalikesEvent: Sendable {
    case list(ListEvent)
    case toggleTapped
    case doneTapped
}

/// Lets the user say of each lookalike whether it is new, and closes with the answer as its route.
struct LookalikesReducer: Reducer {
    struct State: Equatable {
        var lookalikes: ListState<Lookalike>
        /// The ones that the user has said are new.
        var newIDs: Set<Lookalike.ID> = []
    }

    func reduce(_ state: inout State, _ event: LookalikesEvent) -> Effect<
        LookalikesEvent, Lookalikes
    > {
        switch event {
        case .list(let event):
            state.lookalikes.apply(event)
            return .none

        case .toggleTapped:
            let chosen = Set(state.lookalikes.chosen.map(\.id))
            if chosen.isSubset(of: state.newIDs) {
                state.newIDs.subtract(chosen)
            } else {
                state.newIDs.formUnion(chosen)
            }
            state.lookalikes.apply(.marksCleared)
            return .none

        case .doneTapped:
            return .merge(.back, .route(state.newIDs.isEmpty ? .same : .newLike(state.newIDs)))
        }
    }
}
