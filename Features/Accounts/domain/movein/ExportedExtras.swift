/// What the app's own export has besides accounts and transactions.
///
/// Nothing here is saved. It refers to an account by its name, and to a transaction by the
/// `exportedID` of its record.
struct ExportedExtras: Equatable, Sendable {
    /// An `EntryMatch` whose entry is not in the books yet.
    struct Match: Equatable, Sendable {
        let entryID: Int
        let bankRow: Transaction
        let wasUncleared: Bool
    }

    var rules: [Rule] = []
    var budgets: [Budget] = []
    var rates: [ExchangeRate] = []
    var schedules: [Schedule] = []
    var matches: [Match] = []
    /// What each account's latest statement ended with.
    var closingBalances: [String: BankStatement.Balance] = [:]
    /// The kinds of statement file that each account has had.
    var signatures: [String: [FileSignature]] = [:]
}
