/// What the app's own export has besides accounts and transactions.
///
/// Nothing here is saved. It refers to an account by its name, and to a transaction by the
/// `exportedID` of its record.
struct ExportedExtras: Equatable, Sendable {
    /// An `EntryMatch` whose entry is not in the books yet.
    struct Match: Equatable, Sendable {
        let entryID: Int
        var bankRow: Transaction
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

extension ExportedExtras {
    /// Every category that it names, each once.
    var categoryNames: [String] {
        let names = [
            rules.compactMap(\.category),
            budgets.map(\.category),
            schedules.compactMap(\.category),
            matches.flatMap(\.bankRow.categoryNames),
        ]
        return names.flatMap(\.self).distinct
    }

    /// Writes each category as `spelling` gives it.
    mutating func respellCategories(by spelling: (String) -> String) {
        for index in rules.indices {
            rules[index].category = rules[index].category.map(spelling)
        }
        for index in budgets.indices {
            budgets[index].category = spelling(budgets[index].category)
        }
        for index in schedules.indices {
            schedules[index].category = schedules[index].category.map(spelling)
        }
        for (index, match) in matches.enumerated() {
            matches[index].bankRow.category = match.bankRow.category.map(spelling)
            matches[index].bankRow.splits = match.bankRow.splits.map { split in
                Transaction.Split(category: spelling(split.category), amount: split.amount)
            }
        }
    }
}
