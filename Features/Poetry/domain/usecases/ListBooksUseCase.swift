import CoreDomain

/// Lists every book, or those whose title and poet have some words.
struct ListBooksUseCase: Sendable {
    let catalog: any PoemCatalog
    let matcher: WordMatcher

    func execute(matching words: String = "") async -> Result<[BookListing], PoetryError> {
        await catalog.books().map { listings in
            listings.filter { matcher.finds(words, in: "\($0.book.title) \($0.book.author)") }
        }
    }
}
