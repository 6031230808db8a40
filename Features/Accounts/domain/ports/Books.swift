/// The books during one unit of work. They store what they are given: the rules are in the use cases.
protocol Books: ImportLog {
    /// Open ones first, each group in order of name.
    func accounts() throws -> [Account]
    /// Gives a new account its id.
    @discardableResult func save(_ account: Account) throws -> Account

    func transaction(_ id: Int) throws -> Transaction?
    /// Newest first.
    func transactions(_ filter: TransactionFilter, skipping: Int, limit: Int) throws
        -> [Transaction]
    /// Gives a new transaction its id.
    @discardableResult func save(_ transaction: Transaction) throws -> Transaction
    func delete(_ transaction: Transaction) throws
    func setStatus(_ status: Transaction.Status, of ids: [Int]) throws
    /// The sum of the newest `limit` transactions in minor units. The filter must name an account.
    func total(of filter: TransactionFilter, limit: Int) throws -> Int
    /// Latest first, without those of transfers.
    func payees(limit: Int) throws -> [KnownPayee]

    /// Every category that a transaction, rule or budget uses.
    func categories() throws -> [String]
    /// The payee of each uncategorised transaction, by its id.
    func uncategorisedPayees() throws -> [Int: String]
    func setCategory(_ category: String, of ids: [Int]) throws
    /// In transactions, splits, rules and budgets.
    func renameCategory(_ old: String, to new: String) throws

    /// Oldest first.
    func rules() throws -> [Rule]
    @discardableResult func add(_ rule: Rule) throws -> Rule
    func delete(_ rule: Rule) throws

    func budgets() throws -> [Budget]
    func add(_ budget: Budget) throws
    func delete(_ budget: Budget) throws

    /// Leaves out transfers. Money in and money out that has no category come as two totals.
    func categoryTotals(in month: Month) throws -> [CategoryTotal]
    /// The sum of an account's transactions in minor units, for each month that has any.
    func monthlyMovement(of account: Account) throws -> [Month: Int]
}
