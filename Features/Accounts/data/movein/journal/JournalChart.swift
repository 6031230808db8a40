import CoreDomain

/// Says what a journal's accounts become: `assets:bank` the account "bank", and `expenses:food`
/// the category "food".
struct JournalChart {
    /// What hledger's importer and the app's own export call money without a category.
    private static let unknownCategory = "unknown"

    private var types: [String: JournalAccountType] = [:]
    private var shortNames: [String: String] = [:]
    /// The top-level accounts that have no known type, and so count as categories.
    private var unknownRoots: [String] = []

    init(_ journal: WrittenJournal) {
        let accounts = journal.entries.flatMap { entry in entry.postings.map(\.account) }.distinct
        for account in accounts {
            types[account] = Self.type(of: account, declared: journal.declaredTypes)
        }
        unknownRoots = accounts.filter { types[$0] == nil }.map(Self.root).distinct

        // `assets:chase` and `liabilities:chase` keep their whole names, to stay apart.
        let holders = Dictionary(grouping: accounts.filter(holdsMoney)) { account in
            Name.key(Self.withoutRoot(account))
        }
        for sharers in holders.values where sharers.count == 1 {
            shortNames[sharers[0]] = Self.withoutRoot(sharers[0])
        }
    }

    var notes: [MoveInNote] {
        unknownRoots.map { MoveInNote(place: MoveInNote.Place(), subject: .unknownAccountType($0)) }
    }

    func holdsMoney(_ account: String) -> Bool {
        types[account]?.holdsMoney == true
    }

    func isEquity(_ account: String) -> Bool {
        types[account] == .equity
    }

    func name(ofAccount account: String) -> String {
        shortNames[account, default: account]
    }

    func kind(ofAccount account: String) -> Account.Kind {
        let isLiability = types[account] == .liability
        if let kind = Account.Kind(suggestedBy: account), kind.isLiability == isLiability {
            return kind
        }
        return isLiability ? .card : .checking
    }

    func category(for account: String) -> String? {
        let name = isEquity(account) ? account : Self.withoutRoot(account)
        return name == Self.unknownCategory ? nil : name.tidied.nonBlank
    }

    /// The nearest declared type at or above the account, or else what its top-level name says.
    private static func type(
        of account: String,
        declared: [String: JournalAccountType]
    ) -> JournalAccountType? {
        var path = account.split(separator: ":")[...]
        while !path.isEmpty {
            if let type = declared[path.joined(separator: ":")] {
                return type
            }
            path = path.dropLast()
        }
        // Books that keep a business beside a household have `business:assets:bank`.
        let names = account.split(separator: ":").prefix(2).map(String.init)
        return names.lazy.compactMap(JournalAccountType.init(word:)).first
    }

    private static func root(of account: String) -> String {
        String(account.prefix { $0 != ":" })
    }

    private static func withoutRoot(_ account: String) -> String {
        let root = root(of: account)
        guard JournalAccountType(word: root) != nil else { return account }
        return account.dropFirst(root.count + 1).trimmed.nonBlank ?? account
    }
}
