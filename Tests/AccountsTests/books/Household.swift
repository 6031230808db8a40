import CoreDatabase
import CoreDomain
import TestSupport
import Testing

@testable import Accounts

/// Books that are kept through the use cases. Today is 2026-03-14.
struct Household {
    enum Adapter: CaseIterable { case fake, sqlite }

    let folder: TemporaryFolder
    let repository: any BooksRepository
    let books: Books
    let time = ManualClock()

    /// Pass another household's folder to stand in for a restart.
    init(_ adapter: Adapter = .sqlite, in folder: TemporaryFolder? = nil) throws {
        self.folder = try folder ?? TemporaryFolder()
        repository =
            switch adapter {
            case .fake: FakeBooksRepository()
            case .sqlite:
                SQLiteBooksRepository(database: self.folder.database(AccountsMigrations.all))
            }
        books = Books(repository: repository, wording: SummaryWording())
    }

    /// Has Bank with 1,000.00 USD, Cash with nothing, and Yen.
    static func withAccounts(_ adapter: Adapter = .sqlite) async throws -> Household {
        let home = try Household(adapter)
        try await home.open("Bank", balance: "1000")
        try await home.open("Cash")
        try await home.open("Yen", currency: "JPY")
        return home
    }

    func open(
        _ name: String,
        kind: Account.Kind? = nil,
        currency: String? = nil,
        balance: String? = nil
    ) async throws {
        _ = try await OpenAccountUseCase(books: books, time: time)
            .execute(
                AccountDraft(name: name, kind: kind, opening: balance),
                currency: Currency(currency ?? "USD")
            )
            .get()
    }

    @discardableResult
    func add(
        _ amount: String,
        _ payee: String = "Shop",
        to account: String = "Bank",
        on date: String? = nil,
        category: String? = nil,
        note: String? = nil,
        isCleared: Bool = false,
        consent: Consent = []
    ) async throws -> Transaction {
        let draft = try TransactionDraft(
            account: account,
            date: date.map(day),
            amount: amount,
            payee: payee,
            category: category,
            note: note,
            isCleared: isCleared
        )
        return try await AddTransactionUseCase(books: books, time: time).execute(
            draft,
            consent: consent
        )
        .done().value
    }

    @discardableResult
    func edit(_ id: Int, _ draft: TransactionDraft, consent: Consent = []) async throws
        -> Transaction
    {
        try await EditTransactionUseCase(books: books, time: time).execute(
            id,
            draft,
            consent: consent
        )
        .done().value
    }

    func delete(_ id: Int, consent: Consent = []) async throws {
        _ = try await DeleteTransactionUseCase(books: books).execute(id, consent: consent).done()
    }

    @discardableResult
    func transfer(_ draft: TransferDraft) async throws -> [Transaction] {
        try await TransferUseCase(books: books, time: time, payee: "Transfer").execute(
            draft,
            consent: []
        )
        .done().value
    }

    @discardableResult
    func split(_ id: Int, _ parts: KeyValuePairs<String, String>) async throws -> [String] {
        try await SplitTransactionUseCase(books: books)
            .execute(
                id,
                into: parts.map { SplitDraft(category: $0, amount: $1) },
                consent: .newCategory
            )
            .done().value.splits.map(\.amount.decimal)
    }

    @discardableResult
    func rule(_ text: String, _ category: String) async throws -> Int {
        try await AddRuleUseCase(books: books).execute(
            text,
            category: category,
            consent: .newCategory
        )
        .done().value.filled
    }

    func budget(_ category: String, _ amount: String) async throws {
        _ = try await SetBudgetUseCase(books: books)
            .execute(BudgetDraft(category: category, amount: amount), consent: .newCategory).done()
    }

    func reconcile(_ balance: String, on date: String = "2026-03-14", tickingAll: Bool = false)
        async throws
    {
        _ = try await ReconcileUseCase(books: books)
            .execute(
                ClosingDraft(account: "Bank", date: day(date), balance: balance),
                tickingAll: tickingAll
            ).get()
    }

    @discardableResult
    func undo() async throws -> String {
        try await UndoUseCase(books: books).execute().get().label
    }

    func lines(
        _ filter: FilterDraft = FilterDraft(),
        _ request: PageRequest = PageRequest(size: nil)
    ) async throws
        -> [RegisterLine]
    {
        try await ListTransactionsUseCase(books: books).execute(filter, request)
            .get().items
    }

    func rows(_ filter: FilterDraft = FilterDraft()) async throws -> [Transaction] {
        try await lines(filter).map(\.transaction)
    }

    func balances() async throws -> [String] {
        try await ListAccountsUseCase(books: books).execute().get().map(\.balance.decimal)
    }

    func export(_ format: Archive.Format) async throws -> String {
        try await ExportBooksUseCase(books: books, exporter: FileBooksExporter())
            .execute(as: format, to: nil).get().document
    }
}

func day(_ text: String) throws -> CalendarDay { try #require(CalendarDay(text)) }

func dollars(_ cents: Int) -> Money { Money(cents, .standard) }
