import CoreDomain

@testable import Accounts

/// The books in memory. A transaction works on a copy, which replaces the contents if it is kept.
actor FakeBooksRepository: BooksRepository {
    private var contents = FakeStorage.Contents()

    func read<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) -> Result<Value, AccountsError> {
        write(keepingIf: { _ in false }, body)
    }

    func write<Value: Sendable>(
        keepingIf shouldKeep: @Sendable (Value) -> Bool,
        _ body: @Sendable (BooksPorts) throws -> Value
    ) -> Result<Value, AccountsError> {
        let storage = FakeStorage(contents)
        do {
            let value = try body(ports(on: storage))
            if shouldKeep(value) {
                contents = storage.contents
            }
            return .success(value)
        } catch {
            return .failure(AccountsError(error))
        }
    }

    private func ports(on storage: FakeStorage) -> BooksPorts {
        BooksPorts(
            accounts: FakeAccountStore(storage: storage),
            transactions: FakeTransactionStore(storage: storage),
            categories: FakeCategoryStore(storage: storage),
            rules: FakeRuleStore(storage: storage),
            budgets: FakeBudgetStore(storage: storage),
            totals: FakeTotalsQuery(storage: storage),
            importedRows: FakeImportedRowStore(storage: storage),
            rememberedAnswers: FakeRememberedAnswerStore(storage: storage),
            bankLinks: FakeBankLinkStore(storage: storage),
            bankRequests: FakeBankRequestLog(storage: storage),
            undoHistory: FakeUndoHistory(storage: storage)
        )
    }
}
