import CoreDomain

/// Works out which book a typed name means: the one with that title, or the only one it fits.
struct FindBookUseCase: Sendable {
    let listBooks: ListBooksUseCase
    let matcher: WordMatcher

    func execute(_ name: String) async -> Result<Book, PoetryError> {
        await .catching {
            let fitting = try await listBooks.execute(matching: name).get().map(\.book)
            let exact = fitting.filter { book in
                matcher.isSame(name, book.title)
                    || matcher.isSame(name, "\(book.title) \(book.author)")
            }

            let books = exact.isEmpty ? fitting : exact
            guard let book = books.first else { throw PoetryError.unknownBook(name) }
            guard books.count == 1 else { throw PoetryError.ambiguousBook(name, among: books) }
            return book
        }
    }

    /// Without a name there is no book to keep to.
    func execute(ifGiven name: String?) async -> Result<Book?, PoetryError> {
        guard let name else { return .success(nil) }
        return await execute(name).map(Optional.some)
    }
}
