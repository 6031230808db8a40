import CoreDomain

/// Gives new rows their categories. A file's own are kept, in the spelling that the books use,
/// and the rules see to the other rows. The rules also tidy a bank's payees.
struct RowCategoriser {
    /// Every transaction needs a payee, and a bank's row may name none.
    private static let missingPayee = "Unknown"

    private let rules: RuleMatcher
    private let categories: any CategoryStore
    private let tidiesPayees: Bool
    /// Each category under its `Name.key`.
    private var spellings: [String: String] = [:]
    private var shortenedNames: Set<String> = []

    /// Payees that come from another program are the user's own, and need no tidying.
    init(rules: any RuleStore, categories: any CategoryStore, tidiesPayees: Bool = true) throws {
        self.tidiesPayees = tidiesPayees
        self.rules = RuleMatcher(try rules.all())
        self.categories = categories
    }

    var warnings: [ImportWarning] {
        guard !shortenedNames.isEmpty else { return [] }
        return [.categoriesShortened(count: shortenedNames.count, limit: Name.longest)]
    }

    mutating func categorise(_ rows: inout [BankStatement.Row]) throws {
        // Listing the categories reads all the books, and most files name none.
        if rows.contains(where: { row in row.category != nil || !row.splits.isEmpty }) {
            for category in try categories.all() {
                _ = firstSpelling(of: category)
            }
        }
        for index in rows.indices {
            categorise(&rows[index])
        }
    }

    private mutating func categorise(_ row: inout BankStatement.Row) {
        if row.payee.isEmpty {
            row.payee = Self.missingPayee
        }
        if tidiesPayees {
            tidyPayee(of: &row)
        }
        if !row.splits.isEmpty {
            row.category = nil
            row.splits = row.splits.map { split in
                Transaction.Split(category: name(for: split.category), amount: split.amount)
            }
        } else if let written = row.category, !Name.meansNoCategory(written) {
            row.category = name(for: written)
        } else {
            row.category = rules.category(for: row.payee, bankText: row.differingBankText)
        }
    }

    /// The fingerprint stays that of the bank's wording, so the row is known when it comes again.
    private func tidyPayee(of row: inout BankStatement.Row) {
        guard let tidy = rules.tidyPayee(for: row.payee, bankText: row.differingBankText) else {
            return
        }
        row.originalPayee = row.differingBankText ?? row.payee
        row.payee = tidy
    }

    private mutating func name(for written: String) -> String {
        if written.count > Name.longest {
            shortenedNames.insert(written)
        }
        return firstSpelling(of: String(written.prefix(Name.longest)).trimmed)
    }

    private mutating func firstSpelling(of name: String) -> String {
        let key = Name.key(name)
        if let known = spellings[key] {
            return known
        }
        spellings[key] = name
        return name
    }
}

extension BankStatement.Row {
    fileprivate var differingBankText: String? { originalPayee.isEmpty ? nil : originalPayee }
}
