import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct BooksReducerTests {
    @Test func showsTheSelectedBooksContentsAndOpensIt() async throws {
        let song = try Samples.song.toPoem().inBook(at: 1)
        let library = try await TestLibrary(.fake, holding: [song, Samples.cafe.toPoem()])
        let reducer = BooksReducer(listBooks: library.listBooks, listPoems: library.listPoems)
        let store = TestStore(reducer, state: BooksReducer.State())

        store.refresh()
        try await store.receive {
            $0.books = ListState([BookListing(book: Samples.book, poemCount: 1)])
        }
        try await store.receive(BooksReducer.detailsLoad) { $0.details = .loaded([song.listing]) }
        store.send(.bookTapped)

        #expect(store.routes == [.poems(in: Samples.book)])
    }
}
