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
            repository: SQLiteBooksRepository(database: platform.database),
            wording: SummaryWording()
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
            budgetCommands.all,
            overviewCommands.all,
            statementCommands,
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
            closeAccount: closeAccount
        )
    }

    private var transactionCommands: TransactionCommands {
        TransactionCommands(
            addTransaction: addTransaction,
            transferMoney: transferMoney,
            listTransactions: listTransactions,
            time: time
        )
    }

    private var correctionCommands: CorrectionCommands {
        CorrectionCommands(
            editTransaction: editTransaction,
            splitTransaction: splitTransaction,
            deleteTransaction: deleteTransaction,
            undoLastStep: UndoUseCase(books: books),
            reconcileAccount: reconcileAccount,
            time: time
        )
    }

    private var categoryCommands: CategoryCommands {
        CategoryCommands(
            addRule: addRule,
            listRules: listRules,
            removeRule: removeRule,
            renameCategory: renameCategory
        )
    }

    private var budgetCommands: BudgetCommands {
        BudgetCommands(
            setBudget: setBudget,
            listBudgets: listBudgets,
            removeBudget: removeBudget,
            time: time
        )
    }

    private var overviewCommands: OverviewCommands {
        OverviewCommands(
            getReport: getReport,
            getNetWorth: getNetWorth,
            exportBooks: exportBooks,
            time: time
        )
    }

    // MARK: Screens

    var accountListReducer: AccountListReducer {
        AccountListReducer(listAccounts: listAccounts, closeAccount: closeAccount, undo: undo)
    }

    var registerReducer: RegisterReducer {
        RegisterReducer(
            getAccount: getAccount,
            listTransactions: listTransactions,
            getSuggestions: getSuggestions,
            writer: transactionWriter,
            undo: undo,
            time: time
        )
    }

    var queueReducer: QueueReducer {
        QueueReducer(
            listTransactions: listTransactions,
            getSuggestions: getSuggestions,
            writer: transactionWriter,
            undo: undo
        )
    }

    var rulesReducer: RulesReducer {
        RulesReducer(listRules: listRules, removeRule: removeRule, undo: undo)
    }

    var budgetsReducer: BudgetsReducer {
        BudgetsReducer(listBudgets: listBudgets, removeBudget: removeBudget, undo: undo)
    }

    var monthReportReducer: MonthReportReducer {
        MonthReportReducer(getReport: getReport)
    }

    var netWorthReducer: NetWorthReducer {
        NetWorthReducer(getNetWorth: getNetWorth)
    }

    func reconcileReducer(for closing: ClosingDraft) -> ReconcileReducer {
        ReconcileReducer(
            closing: closing,
            compareStatement: compareStatement,
            clearTransactions: clearTransactions,
            deleteTransaction: deleteTransaction,
            reconcileAccount: reconcileAccount,
            undo: undo
        )
    }

    private var undo: ScreenUndo {
        ScreenUndo(undoOwnStep: UndoOwnStepUseCase(books: books))
    }

    private var transactionWriter: TransactionWriter {
        TransactionWriter(
            clearTransactions: clearTransactions,
            deleteTransaction: deleteTransaction,
            editTransaction: editTransaction
        )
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
        FilterForm(filter: filter, known: loadSuggestions(), time: time)
    }

    func closingForm(for account: String) -> ClosingForm {
        ClosingForm(account: account, compareStatement: compareStatement, time: time)
    }

    func categoryForm(for transaction: Transaction) -> CategoryForm {
        CategoryForm(
            original: transaction,
            editTransaction: editTransaction,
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

    func ruleForm(example: Transaction?) -> RuleForm {
        RuleForm(example: example, addRule: addRule, known: loadSuggestions())
    }

    func budgetForm(for budget: Budget?) -> BudgetForm {
        BudgetForm(original: budget, setBudget: setBudget, known: loadSuggestions())
    }

    private func loadSuggestions() -> FormSuggestions {
        FormSuggestions(getSuggestions)
    }

    // MARK: Use cases

    var listAccounts: ListAccountsUseCase {
        ListAccountsUseCase(books: books)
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

    private var getNetWorth: GetNetWorthUseCase {
        GetNetWorthUseCase(books: books, time: time)
    }

    private var listTransactions: ListTransactionsUseCase {
        ListTransactionsUseCase(books: books)
    }

    private var addTransaction: AddTransactionUseCase {
        AddTransactionUseCase(books: books, time: time)
    }

    private var editTransaction: EditTransactionUseCase {
        EditTransactionUseCase(books: books, time: time)
    }

    private var splitTransaction: SplitTransactionUseCase {
        SplitTransactionUseCase(books: books)
    }

    private var deleteTransaction: DeleteTransactionUseCase {
        DeleteTransactionUseCase(books: books)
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

    private var removeRule: RemoveRuleUseCase {
        RemoveRuleUseCase(books: books)
    }

    private var listBudgets: ListBudgetsUseCase {
        ListBudgetsUseCase(books: books)
    }

    private var setBudget: SetBudgetUseCase {
        SetBudgetUseCase(books: books)
    }

    private var removeBudget: RemoveBudgetUseCase {
        RemoveBudgetUseCase(books: books)
    }

    private var getReport: GetReportUseCase {
        GetReportUseCase(books: books)
    }
}
