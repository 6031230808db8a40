import CorePresentation

// What the user can type to find each kind of row in a list.

extension Transaction: Filterable {
    var filterText: String {
        let words = [payee, differingBankText ?? "", categoryText, accountName, note] + tags
        return "\(date) \(amount.decimal) \(words.joined(separator: " "))"
    }
}

extension RegisterLine: Filterable {
    var filterText: String { transaction.filterText }
}

extension Rule: Filterable {
    var filterText: String { "\(text) \(category ?? "") \(payee ?? "")" }
}

extension BudgetProgress: Filterable {
    var filterText: String { "\(budget.category) \(budget.currency.code)" }
}

extension ReportLine: Filterable {
    var filterText: String { "\(total.name) \(total.amount.currency.code)" }
}

extension NetWorth.Point: Filterable {
    var filterText: String { "\(month) \(month.title)" }
}

extension AccountSnapshot: Filterable {
    var filterText: String { account.name }
}

extension LikelyTransfer: Filterable {
    var filterText: String { "\(sent.filterText) \(received.filterText)" }
}
