import CorePresentation

/// A book in a list, ready to be shown.
struct BookRow {
    let title: String
    let author: String
    let poemCount: String
    let citation: String

    init(_ listing: BookListing) {
        title = listing.book.title
        author = listing.book.author
        poemCount = listing.poemCount.grouped
        citation = listing.book.citation
    }
}

/// What the list of books shows.
struct BooksViewState {
    let rows: Rows<BookRow>
    let details: Loadable<TitleList>
}

/// Puts the list of books into words.
struct BooksViewModel: ViewModel {
    let store: Store<BooksReducer>

    var viewState: BooksViewState {
        BooksViewState(
            rows: store.state.books.rows(BookRow.init),
            details: store.state.details.map(TitleList.init)
        )
    }
}
