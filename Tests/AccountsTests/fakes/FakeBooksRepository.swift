import CoreDomain

@testable import Accounts

actor FakeBooksRepository: BooksRepository {
    private var pages = FakeBooks.Pages()
    private var visits = FakeBooks.Visits()
    private var steps: [(before: FakeBooks.Pages, summary: String)] = []

    func read<Value: Sendable>(_ body: @Sendable (any Books) throws -> Value) -> Result<
        Value, AccountsError
    > {
        Result { try body(FakeBooks(pages, visits)) }.mapError(AccountsError.init)
    }

    func change<Value>(_ body: @Sendable (any Books) throws -> Change<Value>) -> Result<
        Change<Value>, AccountsError
    > {
        Result {
            let books = FakeBooks(pages, visits)
            let change = try body(books)
            if books.isWritten { steps.append((pages, change.summary)) }
            (pages, visits) = (books.pages, books.visits)
            return change
        }.mapError(AccountsError.init)
    }

    func undo() -> Result<String, AccountsError> {
        guard let step = steps.popLast() else { return .failure(.nothingToUndo) }
        pages = step.before
        return .success(step.summary)
    }
}
