import CoreDomain

/// Sorts a statement's rows into those that came before, those that the user entered, and new ones.
/// Rows pair off one to one, so two equal purchases stay two, and a row's place in the file does not matter.
struct MergePlan {
    /// How far a hand-entered date may be from the bank's.
    static let nearDays = 5

    private(set) var new: [BankStatement.Row] = []
    private(set) var matched: [(id: Int, row: BankStatement.Row)] = []
    /// The duplicates of rows from another origin, which are noted so that they are known next time.
    private(set) var retold: [(id: Int, row: BankStatement.Row)] = []
    private(set) var duplicates = 0
    /// How many new rows have the day and amount of an earlier one from the same origin.
    private(set) var reworded = 0

    /// Throws a question if there are lookalikes and no word on them.
    init(
        _ statement: BankStatement,
        into account: Account,
        transactions: any TransactionStore,
        importedRows: any ImportedRowStore,
        lookalikes: Lookalikes?
    ) throws {
        guard let days = statement.days else { return }
        let (near, origin) = (days.widened(by: Self.nearDays), statement.origin)
        let finder = EarlierRowFinder(transactions: transactions, importedRows: importedRows)
        var seen = statement.recognised(
            among: try finder.earlierRows(of: account, near: near, for: origin)
        )
        if origin != .export, seen.right.contains(where: { $0.origin != origin }) {
            if lookalikes == nil { try finder.askAboutLookalikes(in: seen, from: origin, account) }
            if lookalikes == .same { seen.pairLookalikes(from: origin) }
            retold = seen.pairs.filter { $0.right.origin != origin }.map {
                ($0.right.transactionID, $0.left)
            }
        }
        let unseen = seen.unpaired
        duplicates = statement.rows.count - unseen.count
        guard !unseen.isEmpty else { return }

        var entered = Matching(
            unseen,
            try importedRows.entries(of: account, in: near, imported: false)
        )
        entered.pair(\.wording) { MatchKey($0.date, $0.amount, $0.fingerprint) }
        entered.pairMost(within: Self.nearDays) { MatchKey($0.date, $0.amount) }
        matched = entered.pairs.map { ($0.right.id, $0.left) }
        new = entered.unpaired

        var alike = Matching(new, seen.unclaimed)
        alike.pair(
            { MatchKey($0.date, $0.amount) },
            { $0.origin == origin ? MatchKey($0.date, $0.amount) : nil }
        )
        reworded = alike.pairs.count
    }
}
