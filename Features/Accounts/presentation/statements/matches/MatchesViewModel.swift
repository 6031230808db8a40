import CorePresentation

/// A match as its screen and the `matches` command show it.
struct MatchRow {
    let entry: TransactionRow
    let bankDate: String
    let bankText: String

    init(_ match: EntryMatch) {
        entry = TransactionRow(of: match.entry)
        bankDate = match.bankRow.date.description
        bankText = match.bankText
    }
}

/// What the list of matches shows.
struct MatchesViewState {
    let rows: Rows<MatchRow>
}

/// Words the state of the list of matches.
struct MatchesViewModel: ViewModel {
    let store: Store<MatchesReducer>

    var viewState: MatchesViewState {
        MatchesViewState(rows: store.state.matches.rows(MatchRow.init))
    }
}
