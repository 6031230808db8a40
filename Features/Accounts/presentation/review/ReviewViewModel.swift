import CorePresentation

/// What the review screen shows.
struct ReviewViewState {
    let rows: Rows<ReviewRow>
    let tally: ReviewTally
}

/// Words the state of the review.
struct ReviewViewModel: ViewModel {
    let store: Store<ReviewReducer>

    var viewState: ReviewViewState {
        let list = store.state.list
        return ReviewViewState(rows: list.rows(ReviewRow.init), tally: ReviewTally(list.items))
    }
}
