/// A book that poems were imported from.
struct Book: Hashable, Sendable {
    let title: String
    /// Many books are called "Poems", so the poet or the editor is a part of the name.
    let author: String
}

/// Where a poem stands in its book.
struct BookPlace: Equatable, Sendable {
    let book: Book
    /// The first poem has position 1.
    let position: Int
}

/// A book as a list shows it.
struct BookListing: Equatable, Identifiable, Sendable {
    let book: Book
    let poemCount: Int

    var id: Book { book }
}
