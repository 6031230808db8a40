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
        _ = try await OpenAccountUseCase(repository: repository, time: time)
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
        return try await AddTransactionUseCase(repository: repository, time: time).execute(
            draft,
            consent: consent
        )
        .get().value
    }

    @discardableResult
    func edit(_ id: Int, _ draft: TransactionDraft, consent: Consent = []) async throws
        -> Transaction
    {
        try await EditTransactionUseCase(repository: repository, time: time).execute(
            id,
            draft,
            consent: consent
        )
        .get().value
    }

    func delete(_ id: Int, consent: Consent = []) async throws {
        _ = try await DeleteTransactionUseCase(repository: repository).execute(id, consent: consent)
            .get()
    }

    @discardableResult
    func transfer(_ draft: TransferDraft) async throws -> [Transaction] {
        try await TransferUseCase(repository: repository, time: time).execute(draft, consent: [])
            .get().value
    }

    @discardableResult
    func split(_ id: Int, _ parts: KeyValuePairs<String, String>) async throws -> [String] {
        try await SplitTransactionUseCase(repository: repository)
            .execute(
                id,
                into: parts.map { SplitDraft(category: $0, amount: $1) },
                consent: .newCategory
            )
            .get().value.splits.map(\.amount.decimal)
    }

    @discardableResult
    func rule(_ text: String, _ category: String) async throws -> Int {
        try await AddRuleUseCase(repository: repository).execute(
            text,
            category: category,
            consent: .newCategory
        )
        .get().value.filled
    }

    func budget(_ category: String, _ amount: String) async throws {
        _ = try await SetBudgetUseCase(repository: repository)
            .execute(category, amount: amount, currency: nil, consent: .newCategory).get()
    }

    func reconcile(_ balance: String, on date: String = "2026-03-14", tickingAll: Bool = false)
        async throws
    {
        _ = try await ReconcileUseCase(repository: repository)
            .execute(
                ClosingDraft(account: "Bank", date: day(date), balance: balance),
                tickingAll: tickingAll
            ).get()
    }

    @discardableResult
    func undo() async throws -> String {
        try await UndoUseCase(repository: repository).execute().get()
    }

    func lines(
        _ filter: FilterDraft = FilterDraft(),
        _ request: PageRequest = PageRequest(size: nil)
    ) async throws
        -> [RegisterLine]
    {
        try await ListTransactionsUseCase(repository: repository).execute(filter, request)
            .get().items
    }

    func rows(_ filter: FilterDraft = FilterDraft()) async throws -> [Transaction] {
        try await lines(filter).map(\.transaction)
    }

    func balances() async throws -> [String] {
        try await ListAccountsUseCase(repository: repository).execute().get().map(\.balance.decimal)
    }

    func export(_ format: Archive.Format) async throws -> String {
        try await ExportBooksUseCase(repository: repository, exporter: FileBooksExporter())
            .execute(as: format, to: nil).get().1
    }
}

func day(_ text: String) throws -> CalendarDay { try #require(CalendarDay(text)) }

func dollars(_ cents: Int) -> Money { Money(cents, .standard) }
