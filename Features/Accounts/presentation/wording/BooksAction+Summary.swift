/// Words an action for the undo history, as its notice worded it.
struct SummaryWording: ActionWording {
    func label(for action: BooksAction) -> String {
        action.summary
    }
}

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
        case .editedTransaction(let row):
            "Edited \(row.label)"
        case .splitTransaction(let row):
            "Split \(row.label), into \(row.splits.count) parts"
        case .deletedTransaction(let row):
            "Deleted \(Self.labelWithOtherSide(of: row))"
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
        case .addedRule(let rule, nil, let filled):
            "Added the rule \(rule.label), which filled \(filled) uncategorised"
        case .addedRule(let rule, let replaced?, let filled):
            "Replaced the rule \(replaced.label) with \(rule.label), "
                + "which filled \(filled) uncategorised"
        case .removedRule(let rule):
            "Removed the rule \(rule.label)"
        case .setBudget(let budget):
            "Set the budget for \(budget.category) to \(budget.limit) a month"
        case .removedBudget(let category):
            "Removed the budget for \(category)"

        case .statement(let action):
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

    private static func labelWithOtherSide(of row: Transaction) -> String {
        guard let counterpart = row.counterpart else { return row.label }
        return "\(row.label), and its other side in \(counterpart.accountName)"
    }

    private static func label(of rows: [Transaction]) -> String {
        rows.count == 1 ? rows[0].label : "\(rows.count) transactions"
    }
}

extension Rule {
    /// Such as "“corner” → Groceries".
    var label: String { "“\(text)” → \(category)" }
}
