/// Lists the transactions that have no category, newest first, with any suggestion for each.
struct SuggestCategoriesUseCase: Sendable {
    let books: Books

    func execute() async -> Result<[RecognisedRow], AccountsError> {
        await books.read(\.rowRecogniser) { recogniser in
            try recogniser.uncategorisedRows()
        }
    }
}
