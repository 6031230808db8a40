import CoreDomain
import CoreFeature
import CorePresentation

/// Builds the feature's objects. Only the container names both a data type and a use case.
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

    var commands: [Command] {
        let groups = [
            AccountCommands(
                open: open,
                list: listAccounts,
                get: getAccount,
                edit: editAccount,
                close: close
            ).all,
            TransactionCommands(add: add, transfer: transfer, list: listTransactions, time: time)
                .all,
            CorrectionCommands(
                edit: edit,
                split: split,
                delete: delete,
                undo: UndoUseCase(books: books),
                reconcile: reconcile,
                time: time
            )
            .all,
            CategoryCommands(
                add: addRule,
                list: listRules,
                remove: removeRule,
                rename: renameCategory
            ).all,
            BudgetCommands(set: setBudget, list: listBudgets, remove: removeBudget, time: time).all,
            OverviewCommands(report: report, netWorth: netWorth, export: export, time: time).all,
        ]
        return groups.flatMap(\.self) + statementCommands + bankCommands
    }

    var thisMonth: Month { Month(of: time.today) }

    // Screens

    var accountListReducer: AccountListReducer {
        AccountListReducer(list: listAccounts, close: close, undo: undo)
    }
    var queueReducer: QueueReducer {
        QueueReducer(list: listTransactions, suggest: suggest, edit: edit, undo: undo)
    }
    var rulesReducer: RulesReducer { RulesReducer(list: listRules, remove: removeRule, undo: undo) }
    var budgetsReducer: BudgetsReducer {
        BudgetsReducer(list: listBudgets, remove: removeBudget, undo: undo)
    }
    var reportReducer: MonthReportReducer { MonthReportReducer(report: report) }
    var netWorthReducer: NetWorthReducer { NetWorthReducer(netWorth: netWorth) }

    var registerReducer: RegisterReducer {
        RegisterReducer(
            getAccount: getAccount,
            list: listTransactions,
            clear: clear,
            delete: delete,
            edit: edit,
            suggest: suggest,
            undo: undo,
            time: time
        )
    }

    func reconcileReducer(for closing: ClosingDraft) -> ReconcileReducer {
        ReconcileReducer(
            closing: closing,
            compare: compare,
            clear: clear,
            delete: delete,
            reconcile: reconcile,
            undo: undo
        )
    }

    // Forms

    var exportForm: ExportBooksForm { ExportBooksForm(export: export) }

    func openForm(in currency: Currency) -> OpenAccountForm {
        OpenAccountForm(currency: currency, open: open)
    }
    func editForm(for account: Account) -> EditAccountForm {
        EditAccountForm(original: account, edit: editAccount)
    }
    func closingForm(for account: String) -> ClosingForm {
        ClosingForm(account: account, compare: compare, time: time)
    }
    func filterForm(_ filter: FilterDraft) -> FilterForm {
        FilterForm(filter: filter, completer: completer, time: time)
    }
    func splitForm(for row: Transaction) -> SplitForm {
        SplitForm(row: row, split: split, completer: completer)
    }
    func categoryForm(for row: Transaction) -> CategoryForm {
        CategoryForm(original: row, edit: edit, completer: completer)
    }
    func ruleForm(like row: Transaction?) -> RuleForm {
        RuleForm(example: row, add: addRule, completer: completer)
    }
    func budgetForm(_ budget: Budget?) -> BudgetForm {
        BudgetForm(original: budget, set: setBudget, completer: completer)
    }

    func renameForm(for category: String) -> RenameCategoryForm {
        RenameCategoryForm(category: category, rename: renameCategory, completer: completer)
    }

    func addForm(for account: String, on date: CalendarDay?) -> AddTransactionForm {
        AddTransactionForm(
            account: account,
            lastDate: date,
            add: add,
            completer: completer,
            time: time
        )
    }

    func editForm(for row: Transaction, accounts: [String]) -> EditTransactionForm {
        EditTransactionForm(
            original: row,
            accounts: accounts,
            edit: edit,
            completer: completer,
            time: time
        )
    }

    func transferForm(from account: String, accounts: [String]) -> TransferForm {
        TransferForm(from: account, accounts: accounts, transfer: transfer, time: time)
    }

    // Use cases

    var listAccounts: ListAccountsUseCase { ListAccountsUseCase(books: books) }

    private var time: any TimeSource { platform.time }
    private var completer: Completer { Completer(suggest) }
    private var open: OpenAccountUseCase { OpenAccountUseCase(books: books, time: time) }
    private var editAccount: EditAccountUseCase { EditAccountUseCase(books: books) }
    private var close: CloseAccountUseCase { CloseAccountUseCase(books: books) }
    private var undo: ScreenUndo { ScreenUndo(undoOwnStep: UndoOwnStepUseCase(books: books)) }
    private var export: ExportBooksUseCase {
        ExportBooksUseCase(books: books, exporter: FileBooksExporter())
    }
    private var netWorth: GetNetWorthUseCase { GetNetWorthUseCase(books: books, time: time) }
    private var add: AddTransactionUseCase { AddTransactionUseCase(books: books, time: time) }
    private var edit: EditTransactionUseCase {
        EditTransactionUseCase(books: books, time: time)
    }
    private var delete: DeleteTransactionUseCase { DeleteTransactionUseCase(books: books) }
    private var split: SplitTransactionUseCase { SplitTransactionUseCase(books: books) }
    private var transfer: TransferUseCase {
        TransferUseCase(books: books, time: time, payee: Transaction.transferPayee)
    }
    private var clear: ClearTransactionsUseCase { ClearTransactionsUseCase(books: books) }
    private var listTransactions: ListTransactionsUseCase {
        ListTransactionsUseCase(books: books)
    }
    private var suggest: GetSuggestionsUseCase { GetSuggestionsUseCase(books: books) }
    private var compare: CompareStatementUseCase { CompareStatementUseCase(books: books) }
    private var reconcile: ReconcileUseCase { ReconcileUseCase(books: books) }
    private var renameCategory: RenameCategoryUseCase { RenameCategoryUseCase(books: books) }
    private var addRule: AddRuleUseCase { AddRuleUseCase(books: books) }
    private var listRules: ListRulesUseCase { ListRulesUseCase(books: books) }
    private var removeRule: RemoveRuleUseCase { RemoveRuleUseCase(books: books) }
    private var setBudget: SetBudgetUseCase { SetBudgetUseCase(books: books) }
    private var listBudgets: ListBudgetsUseCase { ListBudgetsUseCase(books: books) }
    private var removeBudget: RemoveBudgetUseCase { RemoveBudgetUseCase(books: books) }
    private var report: GetReportUseCase { GetReportUseCase(books: books) }
}
