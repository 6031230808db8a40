/// Does what some items of a review propose, as one undo step. Either all is done or nothing.
struct AcceptReviewUseCase: Sendable {
    let books: Books

    func execute(_ items: [ReviewItem], consent: Consent) async -> ConsentResult<ReviewAction> {
        await books.change(\.reviewAccepter) { accepter in
            try accepter.accept(items, consent: consent)
        }
    }
}
