import CorePresentation

/// Builds what suggests categories and reviews an import.
extension AccountsContainer {
    var reviewCommands: [Command] {
        let suggest = SuggestCommand(
            suggestCategories: SuggestCategoriesUseCase(books: books),
            applySuggestions: applySuggestions
        )
        let review = ReviewCommand(getReview: getReview, acceptReview: acceptReview)
        return [suggest.command, review.command]
    }

    var reviewReducer: ReviewReducer {
        ReviewReducer(getReview: getReview, acceptReview: acceptReview)
    }

    var queueReducer: QueueReducer {
        QueueReducer(
            listTransactions: ListTransactionsUseCase(books: books),
            getSuggestions: GetSuggestionsUseCase(books: books),
            learnCategories: LearnCategoriesUseCase(books: books),
            categoriseTransactions: CategoriseTransactionsUseCase(books: books),
            applySuggestions: applySuggestions
        )
    }

    func categoryForm(for groups: [PayeeGroup]) -> PayeeCategoryForm {
        PayeeCategoryForm(groups: groups, acceptReview: acceptReview, known: loadSuggestions())
    }

    private var getReview: GetReviewUseCase { GetReviewUseCase(books: books) }
    private var acceptReview: AcceptReviewUseCase { AcceptReviewUseCase(books: books) }
    private var applySuggestions: ApplySuggestionsUseCase { ApplySuggestionsUseCase(books: books) }
}
