/// What is left to do in the books.
struct Review: Equatable, Sendable {
    let items: [ReviewItem]
    let openAccountNames: [String]
}

/// Gathers the review.
struct GetReviewUseCase: Sendable {
    let books: Books

    func execute() async -> Result<Review, AccountsError> {
        await books.read(\.reviewBuilder, \.accounts) { builder, accounts in
            try Review(items: builder.items(), openAccountNames: accounts.all().openNames)
        }
    }
}
