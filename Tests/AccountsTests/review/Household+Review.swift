@testable import Accounts

extension Household {
    /// February is filed and reconciled. March has just been imported:
    ///
    ///     Bank  ALDI 2 -30.00, ALDI 3 -10.00, Plumber -60.00, To cash -50.00, closing at 780.00
    ///     Cash  From bank 50.00, with no closing balance
    static func afterImport(_ adapter: Adapter = .sqlite) async throws -> Household {
        let home = try await withAccounts(adapter)
        try await home.import(csv("2026-02-01,ALDI 1,-20", "2026-02-10,To cash,-50"))
        try await home.import(csv("2026-02-10,From bank,50"), into: "Cash")
        try await home.edit(1, TransactionDraft(category: "Food"))
        try await home.accept(home.review())

        try await home.import(
            """
            Date,Description,Amount,Balance
            2026-03-10,To cash,-50.00,780.00
            2026-03-03,Plumber,-60.00,830.00
            2026-03-02,ALDI 3,-10.00,890.00
            2026-03-01,ALDI 2,-30.00,900.00
            """
        )
        try await home.import(csv("2026-03-10,From bank,50"), into: "Cash")
        return home
    }

    func review() async throws -> [ReviewItem] {
        try await GetReviewUseCase(books: books).execute().get().items
    }

    /// Each item as its subject, count, amount and proposal.
    func reviewLines() async throws -> [String] {
        try await review().map(ReviewRow.init).map { row in
            "\(row.subject), \(row.count), \(row.amount), \(row.proposal)"
        }
    }

    func accept(_ items: [ReviewItem]) async throws {
        try await AcceptReviewUseCase(books: books).execute(items, consent: []).done()
    }
}
