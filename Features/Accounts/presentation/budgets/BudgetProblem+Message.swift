import CorePresentation

extension BudgetProblem {
    /// The cause and then the remedy.
    var message: String {
        switch self {
        case .monthTooFar(let month):
            "\(month) is more than \(Budget.mostYearsAway) years away. Check the year."
        case .rolloverTooLong(let first, let last):
            "A budget would roll over from \(first) to \(last), and the limit is "
                + "\(BudgetCalculator.mostRolloverYears) years. Check the year."
        case .sameCategory:
            "The money would stay where it is. Choose two different categories."
        case .noneInMonth(let category, let month):
            "There is no budget for '\(category)' in \(month.title). "
                + "\(Command.mention("budget list --month \(month)")) shows those there are."
        case .severalCurrencies(let category):
            "'\(category)' has budgets in several currencies. Say which currency you mean."
        case .tooLittle(let category, let amount):
            "The budget for '\(category)' has only \(amount) in that month. Move that or less."
        }
    }
}
