/// Learns from the books once, for a screen that then asks about one row after another.
struct LearnCategoriesUseCase: Sendable {
    let books: Books

    func execute() async -> Result<CategorySuggester, AccountsError> {
        await books.read(\.rowRecogniser) { recogniser in
            try recogniser.makeSuggester()
        }
    }
}
