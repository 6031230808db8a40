import CoreDatabase
import CoreDomain
import TestSupport
import Testing

@testable import Accounts

/// Books that a test keeps through the use cases. Today is 2026-03-14.
///
///     let home = try await Household.withAccounts()
///     try await home.add("-4.50", "Café", category: "Coffee")
///
/// A helper throws the use case's error, or `Unanswered` if the use case asks a question.
struct Household {
    enum Adapter: CaseIterable { case fake, sqlite }

    /// There is no step to undo or to redo.
    struct NothingLeft: Error {}

    let folder: TemporaryFolder
    let repository: any BooksRepository
    let books: Books
    let time = ManualClock()

    /// Pass another household's folder to stand in for a second process, or for a restart.
    init(
        _ adapter: Adapter = .sqlite,
        in folder: TemporaryFolder? = nil,
        migrations: [Migration] = AccountsMigrations.all
    ) throws {
        self.folder = try folder ?? TemporaryFolder()
        switch adapter {
        case .fake:
            repository = FakeBooksRepository()
        case .sqlite:
            repository = SQLiteBooksRepository(
                database: self.folder.database(migrations),
                label: \.summary
            )
        }
        books = Books(repository: repository)
    }

    /// Has Bank with 1,000.00 USD, Cash with no dollars, and Yen with no yen.
    static func withAccounts(_ adapter: Adapter = .sqlite) async throws -> Household {
        let home = try Household(adapter)
        try await home.open("Bank", balance: "1000")
        try await home.open("Cash")
        try await home.open("Yen", currency: "JPY")
        return home
    }

    // MARK: Changing the books

    func open(
        _ name: String,
        kind: Account.Kind? = nil,
        currency: String? = nil,
        balance: String? = nil
    ) async throws {
        let openAccount = OpenAccountUseCase(books: books, time: time)
        let draft = AccountDraft(name: name, kind: kind, opening: balance)
        _ = try await openAccount.execute(draft, currency: Currency(currency ?? "USD")).get()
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
        let addTransaction = AddTransactionUseCase(books: books, time: time)
        let draft = try TransactionDraft(
            account: account,
            date: date.map(day),
            amount: amount,
            payee: payee,
            category: category,
            note: note,
            isCleared: isCleared
        )
        return try await addTransaction.execute(draft, consent: consent).done().value
    }

    @discardableResult
    func edit(
        _ id: Int,
        _ draft: TransactionDraft,
        consent: Consent = []
    ) async throws -> Transaction {
        let editTransaction = EditTransactionUseCase(books: books, time: time)
        return try await editTransaction.execute([id], draft, consent: consent).done().value[0]
    }

    func delete(_ id: Int, consent: Consent = []) async throws {
        try await DeleteTransactionsUseCase(books: books).execute([id], consent: consent).done()
    }

    /// Returns the side that leaves, then the side that arrives.
    @discardableResult
    func transfer(_ draft: TransferDraft) async throws -> [Transaction] {
        let transfer = TransferUseCase(books: books, time: time, payee: "Transfer")
        return try await transfer.execute(draft, consent: []).done().value
    }

    /// Takes each part's category and typed amount, and returns the amounts that were stored.
    @discardableResult
    func split(_ id: Int, _ parts: KeyValuePairs<String, String>) async throws -> [String] {
        let splitTransaction = SplitTransactionUseCase(books: books)
        let drafts = parts.map { category, amount in SplitDraft(category: category, amount: amount)
        }
        let change = try await splitTransaction.execute(id, into: drafts, consent: .newCategory)
            .done()
        return change.value.splits.map(\.amount.decimal)
    }

    /// Returns how many transactions the new rule filled.
    @discardableResult
    func rule(_ text: String, _ category: String) async throws -> Int {
        let addRule = AddRuleUseCase(books: books)
        let draft = RuleDraft(text: text, category: category)
        let change = try await addRule.execute(draft, consent: .newCategory).done()
        return change.value.filled
    }

    func budget(_ category: String, _ amount: String) async throws {
        let draft = BudgetDraft(category: category, amount: amount)
        try await SetBudgetUseCase(books: books, time: time).execute(draft, consent: .newCategory)
            .done()
    }

    /// Reconciles Bank.
    func reconcile(
        _ balance: String,
        on date: String = "2026-03-14",
        tickingAll: Bool = false
    ) async throws {
        let closing = ClosingDraft(account: "Bank", date: try day(date), balance: balance)
        _ = try await ReconcileUseCase(books: books).execute(closing, tickingAll: tickingAll).get()
    }

    /// Returns the label of the step that it undid.
    @discardableResult
    func undo() async throws -> String {
        try await take(.undo)
    }

    @discardableResult
    func redo() async throws -> String {
        try await take(.redo)
    }

    private func take(_ direction: UndoDirection) async throws -> String {
        let outcome = try await books.undoHistory.take(direction, allowing: .anyStep).get()
        guard case .done(let step) = outcome else { throw NothingLeft() }
        return step.label
    }

    // MARK: Reading the books

    func lines(
        _ filter: FilterDraft = FilterDraft(),
        _ request: PageRequest = PageRequest(size: nil)
    ) async throws -> [RegisterLine] {
        try await ListTransactionsUseCase(books: books).execute(filter, request).get().items
    }

    /// The newest comes first.
    func rows(_ filter: FilterDraft = FilterDraft()) async throws -> [Transaction] {
        try await lines(filter).map(\.transaction)
    }

    /// The balances of the accounts, in order of name.
    func balances() async throws -> [String] {
        let accounts = try await ListAccountsUseCase(books: books).execute().get()
        return accounts.map(\.balance.decimal)
    }

    func export(_ format: Archive.Format) async throws -> String {
        let exportBooks = ExportBooksUseCase(books: books, exporter: FileBooksExporter())
        return try await exportBooks.execute(as: format, to: nil).get().document
    }
}

func day(_ text: String) throws -> CalendarDay {
    try #require(CalendarDay(text))
}

func dollars(_ cents: Int) -> Money {
    Money(cents, .standard)
}
