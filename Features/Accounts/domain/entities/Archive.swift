/// Everything in the books, as an export needs it.
struct Archive: Equatable, Sendable {
    enum Format: String, CaseIterable, Sendable {
        /// One row for each transaction, for a spreadsheet.
        case csv
        /// Everything, for a script and for moving in again.
        case json
        /// Plain-text accounting, for hledger and ledger.
        case journal
    }

    let accounts: [Account]
    /// The oldest comes first.
    let transactions: [Transaction]
    let rules: [Rule]
    let budgets: [Budget]
    var rates: [ExchangeRate] = []
    var schedules: [Schedule] = []
    /// What each account's latest statement ended with.
    var closingBalances: [Account.ID: BankStatement.Balance] = [:]
    var matches: [EntryMatch] = []
    var sources: [KnownSource] = []
}
