extension Change {
    /// What was done, such as "Opened Cash with 20.00 USD".
    var summary: String { action.summary }
}

extension BooksAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .openedAccount(let account):
            "Opened \(account.name) with \(account.opening)"
        case .editedAccount(let account):
            "Edited \(account.name)"
        case .renamedAccount(let account, let oldName):
            "Renamed \(oldName) to \(account.name)"
        case .closedAccount(let account):
            "Closed \(Self.nameWithBalance(of: account))"
        case .reopenedAccount(let account):
            "Reopened \(Self.nameWithBalance(of: account))"

        case .addedTransaction(let row):
            "Added \(Self.labelWithCategory(of: row))"
        case .editedTransactions(let rows):
            "Edited \(Self.label(of: rows))"
        case .splitTransaction(let row):
            "Split \(row.label), into \(row.splits.count) parts"
        case .categorisedTransactions(let rows, let category):
            "Categorised \(Self.label(of: rows)), as \(category)"
        case .deletedTransactions(let rows):
            "Deleted \(Self.labelWithOtherSides(of: rows))"
        case .clearedTransactions(let rows):
            "Cleared \(Self.label(of: rows))"
        case .unclearedTransactions(let rows):
            "Uncleared \(Self.label(of: rows))"
        case .transferred(let amount, let source, let target):
            "Transferred \(amount) from \(source.name) to \(target.name)"
        case .reconciled(let account, let balance, let date):
            "Reconciled \(account.name) at \(balance) on \(date)"

        case .renamedCategory(let oldName, let newName):
            "Renamed \(oldName) to \(newName)"
        case .mergedCategory(let oldName, let target):
            "Merged \(oldName) into \(target)"
        case .addedRule(let outcome, let replaced):
            outcome.summary(replacing: replaced)
        case .removedRules(let rules) where rules.count == 1:
            "Removed the rule \(rules[0].label)"
        case .removedRules(let rules):
            "Removed \(rules.count) rules"
        case .budget(let action):
            action.summary
        case .rates(let action):
            action.summary

        case .tag(let action):
            action.summary
        case .schedule(let action):
            action.summary
        case .statement(let action):
            action.summary
        case .movedIn(let source, let transactions):
            "Moved in from \(source.name) (\(transactions) new)"
        case .review(let action):
            action.summary
        case .bank(let action):
            action.summary
        }
    }

    private static func nameWithBalance(of account: Account) -> String {
        guard account.balance.minorUnits != 0 else { return account.name }
        return "\(account.name), which still holds \(account.balance)"
    }

    private static func labelWithCategory(of row: Transaction) -> String {
        guard let category = row.category else { return row.label }
        return "\(row.label), as \(category)"
    }

    private static func labelWithOtherSides(of rows: [Transaction]) -> String {
        let otherSides = rows.compactMap(\.counterpart)
        guard let otherSide = otherSides.first else { return label(of: rows) }
        guard rows.count == 1 else { return "\(label(of: rows)), with both sides of any transfer" }
        return "\(label(of: rows)), and its other side in \(otherSide.accountName)"
    }

    private static func label(of rows: [Transaction]) -> String {
        rows.count == 1 ? rows[0].label : "\(rows.count) transactions"
    }
}
