import CorePresentation

/// What the list of lookalikes shows.
struct LookalikesViewState {
    let rows: Rows<LookalikeRow>
    let newCount: Int
}

/// Words the state of the list of lookalikes.
struct LookalikesViewModel: ViewModel {
    let store: Store<LookalikesReducer>

    var viewState: LookalikesViewState {
        let newIDs = store.state.newIDs
        let rows = store.state.lookalikes.rows { lookalike in
            LookalikeRow(lookalike, isNew: newIDs.contains(lookalike.id))
        }
        return LookalikesViewState(rows: rows, newCount: newIDs.count)
    }
}
