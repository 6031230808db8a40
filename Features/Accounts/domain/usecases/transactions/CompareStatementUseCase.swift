import CoreDomain

struct CompareStatementUseCase: Sendable {
    let repository: any BooksRepository
    let time: any TimeSource

    func execute(_ draft: ClosingDraft) async -> Result<Reconciliation, AccountsError> {
        await repository.read { try $0.reconciliation(typed: draft, today: time.today) }
    }
}
