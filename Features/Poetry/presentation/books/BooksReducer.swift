import CorePresentation

/// What can happen in the list of books.
enum BooksEvent: Sendable {
    case list(ListEvent)
    case bookTapped
    case importTapped
    case booksLoaded(Result<[BookListing], PoetryError>)
    case detailsLoaded(Result<[PoemListing], PoetryError>)
}

/// Shows the books that poems were imported from.
struct BooksReducer: Reducer {
    struct State: Equatable {
        var books = ListState<BookListing>()
        /// The poems of the book that was selected last.
        var details: Loadable<[PoemListing]> = .loading
    }

    enum Route: Equatable {
        case poems(in: Book)
        case importFiles
    }

    static let detailsLoad = LoadID()

    let listBooks: ListBooksUseCase
    let listPoems: ListPoemsUseCase

    func refresh(_ state: inout State) -> Effect<BooksEvent, Route> {
        .load { .booksLoaded(await listBooks.execute()) }
    }

    func reduce(_ state: inout State, _ event: BooksEvent) -> Effect<BooksEvent, Route> {
        switch event {
        case .list(let event):
            state.books.apply(event)
            return loadDetails(for: state)

        case .bookTapped:
            guard let listing = state.books.selected else { return .none }
            return .route(.poems(in: listing.book))

        case .importTapped:
            return .route(.importFiles)

        case .booksLoaded(let result):
            state.books.receive(result)
            return loadDetails(for: state)

        case .detailsLoaded(let result):
            state.details = Loadable(result)
            return .none
        }
    }

    private func loadDetails(for state: State) -> Effect<BooksEvent, Route> {
        guard let book = state.books.selected?.book else { return .none }
        return .loadInBackground(Self.detailsLoad) {
            .detailsLoaded(await listPoems.execute(PoemScope(book: book)))
        }
    }
}

extension BookListing: Filterable {
    var filterText: String { "\(book.title) \(book.author)" }
}
