import CoreDomain
import CorePresentation

/// A tag as the screen and the command show it.
struct TagRow {
    let name: String
    let transactionCount: String

    init(_ tag: Tag) {
        name = tag.name
        transactionCount = tag.transactionCount.grouped
    }

    var copyText: String { [name, transactionCount].tabSeparated }
}

/// What the list of tags shows.
struct TagsViewState {
    let rows: Rows<TagRow>
    /// The latest transactions with the selected tag.
    let transactions: Loadable<[TransactionRow]>
}

/// Words the state of the list of tags.
struct TagsViewModel: ViewModel {
    let store: Store<TagsReducer>

    var viewState: TagsViewState {
        TagsViewState(
            rows: store.state.tags.rows(TagRow.init),
            transactions: store.state.transactions.rows
        )
    }
}
