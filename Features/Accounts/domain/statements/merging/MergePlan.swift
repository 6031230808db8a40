import CoreDomain

/// Sorts a statement's rows into those that came before, those that the user entered, and new ones.
/// Rows pair off one to one, so two equal purchases stay two, and a row's place in the file does not matter.
struct MergePlan {
    /// How far a hand-entered date may be from the bank's.
    static let nearDays = 5

    private(set) var new: [BankStatement.Row] = []
    private(set) var matched: [(row: BankStatement.Row, id: Int)] = []
    private(set) var duplicates = 0
    private(set) var lookalikes = 0

    init(_ statement: BankStatement, into account: Account, of books: any Books) throws {
        guard let days = statement.days else { return }
        let near = days.lowerBound.adding(days: -Self.nearDays)...days.upperBound.adding(days: Self.nearDays)
        var earlier = try books.importedRows(of: account, in: near)
        if statement.isOwnExport {
            // An export has each transaction as the user left it, not as the bank gave it.
            let present = try books.entries(of: account, in: near, imported: true)
                .map { ImportedRow(date: $0.date, amount: $0.amount, fingerprint: $0.fingerprint) }
            var edited = Matching(present, earlier)
            edited.pair(\.wording, \.wording)
            earlier += edited.unpaired
        }
        var seen = statement.recognised(among: earlier)
        if let filed = statement.filedThrough {
            // By linking, the user has said that the server's rows for those days are the ones that came in files.
            seen.pair(
                within: Self.nearDays,
                { $0.date.ordinal <= filed.ordinal + Self.nearDays ? MatchKey($0.date, $0.amount) : nil },
                { $0.isSynced ? nil : MatchKey($0.date, $0.amount) })
        }
        let unseen = seen.unpaired
        duplicates = statement.rows.count - unseen.count
        guard !unseen.isEmpty else { return }

        var entered = Matching(unseen, try books.entries(of: account, in: near, imported: false))
        entered.pair(\.wording) { MatchKey($0.date, $0.amount, $0.fingerprint) }
        Self.pairNearby(&entered)
        matched = entered.pairs.map { ($0.left, $0.right.id) }
        new = entered.unpaired

        var alike = Matching(new, seen.unclaimed)
        alike.pair({ MatchKey($0.date, $0.amount) }, { MatchKey($0.date, $0.amount) })
        lookalikes = alike.pairs.count
    }

    /// The closest dates pair first, except for an amount of which that would leave more rows unpaired.
    private static func pairNearby(_ matching: inout Matching<BankStatement.Row, Entry>) {
        let entryKey = { (entry: Entry) in MatchKey(entry.date, entry.amount) }
        var (closest, earliest) = (matching, matching)
        closest.pair(within: nearDays, { MatchKey($0.date, $0.amount) }, entryKey)
        earliest.pairEarliest(within: nearDays, { MatchKey($0.date, $0.amount) }, entryKey)
        let counts = earliest.pairs.map { ($0.left.amount, 1) } + closest.pairs.map { ($0.left.amount, -1) }
        let gains = Dictionary(counts, uniquingKeysWith: +)
        matching.pairEarliest(
            within: nearDays, { gains[$0.amount] ?? 0 > 0 ? MatchKey($0.date, $0.amount) : nil }, entryKey)
        matching.pair(within: nearDays, { MatchKey($0.date, $0.amount) }, entryKey)
    }
}
