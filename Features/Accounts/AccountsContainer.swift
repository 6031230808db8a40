import CoreDomain
import CoreFeature
import CorePresentation

/// Builds the feature's objects. Only the container names both a data type and a use case.
///
/// `AccountsContainer+Statements` and `AccountsContainer+Bank` build the parts that read
/// statement files and talk to a bank.
struct AccountsContainer: Sendable {
    let platform: Platform
    let books: Books

    init(platform: Platform) {
        self.platform = platform
        books = Books(
            repository: SQLiteBooksRepository(database: platform.database, label: \.summary)
        )
    }

    var thisMonth: Month {
        Month(of: time.today)
    }

    private var time: any TimeSource {
        platform.time
    }

    // MARK: Commands

    /// Every command, in the order that help lists them.
    var commands: [Command] {
        let groups = [
            accountCommands.all,
            transactionCommands.all,
            correctionCommands.all,
            categoryCommands.all,
            tagCommands,
            budgetCommands,
            rateCommands,
            netWorthCommands,
            reportCommands,
            scheduleCommands,
            overviewCommands.all,
            statementCommands,
            reviewCommands,
            moveInCommands,
            bankCommands,
        ]
        return groups.flatMap(\.self)
    }

    private var accountCommands: AccountCommands {
        AccountCommands(
            openAccount: openAccount,
            listAccounts: listAccounts,
            getAccount: getAccount,
            editAccount: editAccount,
            closeAccount: closeAccount,
            names: names
        )
    }

    private var transactionCommands: TransactionCommands {
        TransactionCommands(
            addTransaction: addTransaction,
            transferMoney: transferMoney,
            listTransactions: listTransactions,
            names: names,
            time: time
        )
    }

    private var correctionCommands: CorrectionCommands {
        CorrectionCommands(
            editTransaction: editTransaction,
            splitTransaction: splitTransaction,
            deleteTransactions: deleteTransactions,
            reconcileAccount: reconcileAccount,
            names: names,
            time: time
        )
    }

    private var categoryCommands: CategoryCommands {
        CategoryCommands(
            addRule: addRule,
            listRules: listRules,
            removeRules: removeRules,
            renameCategory: renameCategory,
            names: names
        )
    }

    private var overviewCommands: OverviewCommands {
        OverviewCommands(exportBooks: exportBooks)
    }

    var names: NameFormats {
        NameFormats(
            listAccounts: listAccounts,
            listCategories: ListCategoriesUseCase(books: books),
            listTags: listTags
        )
    }

    // MARK: Screens

    var accountListReducer: AccountListReducer {
        AccountListReducer(
            listAccounts: listAccounts,
            getOverview: getOverview,
            closeAccount: closeAccount,
            pane: transactionsPane
        )
    }

    var registerReducer: RegisterReducer {
        RegisterReducer(
            getAccount: getAccount,
            listAccounts: listAccounts,
            listTransactions: listTransactions,
            getSuggestions: getSuggestions,
            editTransaction: editTransaction,
            clearTransactions: clearTransactions,
            deleteTransactions: deleteTransactions,
            unpairTransfers: unpairTransfers,
            unmatchEntries: unmatchEntries,
            syncBank: syncBank,
            time: time
        )
    }

    var rulesReducer: RulesReducer {
        RulesReducer(listRules: listRules, removeRules: removeRules)
    }

    func reconcileReducer(for closing: ClosingDraft) -> ReconcileReducer {
        ReconcileReducer(
            closing: closing,
            compareStatement: compareStatement,
            clearTransactions: clearTransactions,
            deleteTransactions: deleteTransactions,
            reconcileAccount: reconcileAccount
        )
    }

    var transactionsPane: TransactionsPane {
        TransactionsPane(listTransactions: listTransactions)
    }

    // MARK: Forms

    var exportForm: ExportBooksForm {
        ExportBooksForm(exportBooks: exportBooks)
    }

    func openAccountForm(defaultCurrency: Currency) -> OpenAccountForm {
        OpenAccountForm(defaultCurrency: defaultCurrency, openAccount: openAccount)
    }

    func editAccountForm(for account: Account) -> EditAccountForm {
        EditAccountForm(original: account, editAccount: editAccount)
    }

    func addTransactionForm(for account: String, lastDate: CalendarDay?) -> AddTransactionForm {
        AddTransactionForm(
            account: account,
            lastDate: lastDate,
            addTransaction: addTransaction,
            known: loadSuggestions(),
            knownTags: loadTags(),
            time: time
        )
    }

    func editTransactionForm(for transaction: Transaction, accounts: [String])
        -> EditTransactionForm
    {
        EditTransactionForm(
            original: transaction,
            accounts: accounts,
            editTransaction: editTransaction,
            known: loadSuggestions(),
            knownTags: loadTags(),
            time: time
        )
    }

    func splitForm(for transaction: Transaction) -> SplitForm {
        SplitForm(
            original: transaction,
            splitTransaction: splitTransaction,
            known: loadSuggestions()
        )
    }

    func transferForm(from source: String, accounts: [String]) -> TransferForm {
        TransferForm(source: source, accounts: accounts, transferMoney: transferMoney, time: time)
    }

    func filterForm(showing filter: FilterDraft) -> FilterForm {
        FilterForm(filter: filter, known: loadSuggestions(), knownTags: loadTags(), time: time)
    }

    func closingForm(for account: String) -> ClosingForm {
        ClosingForm(account: account, compareStatement: compareStatement, time: time)
    }

    func categoryForm(for transactions: [Transaction]) -> CategoryForm {
        CategoryForm(
            original: transactions,
            categoriseTransactions: categoriseTransactions,
            known: loadSuggestions()
        )
    }

    func renameCategoryForm(for category: String) -> RenameCategoryForm {
        RenameCategoryForm(
            category: category,
            renameCategory: renameCategory,
            known: loadSuggestions()
        )
    }

    func ruleForm(example: RuleDraft?) -> RuleForm {
        RuleForm(example: example, addRule: addRule, known: loadSuggestions())
    }

    func loadSuggestions() -> FormSuggestions {
        FormSuggestions(getSuggestions)
    }

    // MARK: Use cases

    var listAccounts: ListAccountsUseCase {
        ListAccountsUseCase(books: books)
    }

    var getOverview: GetOverviewUseCase {
        GetOverviewUseCase(books: books, time: time)
    }

    var searchBooks: SearchBooksUseCase {
        SearchBooksUseCase(books: books)
    }

    private var openAccount: OpenAccountUseCase {
        OpenAccountUseCase(books: books, time: time)
    }

    private var editAccount: EditAccountUseCase {
        EditAccountUseCase(books: books)
    }

    private var closeAccount: CloseAccountUseCase {
        CloseAccountUseCase(books: books)
    }

    private var exportBooks: ExportBooksUseCase {
        ExportBooksUseCase(books: books, exporter: FileBooksExporter())
    }

    private var listTransactions: ListTransactionsUseCase {
        ListTransactionsUseCase(books: books)
    }

    private var addTransaction: AddTransactionUseCase {
        AddTransactionUseCase(books: books, time: time)
    }

    var editTransaction: EditTransactionUseCase {
        EditTransactionUseCase(books: books, time: time)
    }

    private var splitTransaction: SplitTransactionUseCase {
        SplitTransactionUseCase(books: books)
    }

    private var categoriseTransactions: CategoriseTransactionsUseCase {
        CategoriseTransactionsUseCase(books: books)
    }

    private var deleteTransactions: DeleteTransactionsUseCase {
        DeleteTransactionsUseCase(books: books)
    }

    private var clearTransactions: ClearTransactionsUseCase {
        ClearTransactionsUseCase(books: books)
    }

    private var transferMoney: TransferUseCase {
        TransferUseCase(books: books, time: time, payee: Transaction.transferPayee)
    }

    private var getSuggestions: GetSuggestionsUseCase {
        GetSuggestionsUseCase(books: books)
    }

    private var compareStatement: CompareStatementUseCase {
        CompareStatementUseCase(books: books)
    }

    private var reconcileAccount: ReconcileUseCase {
        ReconcileUseCase(books: books)
    }

    private var renameCategory: RenameCategoryUseCase {
        RenameCategoryUseCase(books: books)
    }

    private var listRules: ListRulesUseCase {
        ListRulesUseCase(books: books)
    }

    private var addRule: AddRuleUseCase {
        AddRuleUseCase(books: books)
    }

    private var removeRules: RemoveRulesUseCase {
        RemoveRulesUseCase(books: books)
    }
}
