import CoreDomain

/// Describes a change to the books. `presentation/` words it for notices and the undo history.
enum BooksAction: Equatable, Sendable {
    case openedAccount(Account)
    case editedAccount(Account)
    case renamedAccount(Account, oldName: String)
    case closedAccount(Account)
    case reopenedAccount(Account)

    case addedTransaction(Transaction)
    case editedTransactions([Transaction])
    case splitTransaction(Transaction)
    case categorisedTransactions([Transaction], as: String)
    case deletedTransactions([Transaction])
    case clearedTransactions([Transaction])
    case unclearedTransactions([Transaction])
    case transferred(Money, from: Account, to: Account)
    case reconciled(Account, balance: Money, date: CalendarDay)

    case renamedCategory(String, to: String)
    case mergedCategory(String, into: String)
    case addedRule(AddRuleUseCase.Outcome, replacing: Rule?)
    case removedRules([Rule])
    case budget(BudgetAction)
    case rates(RateAction)

    case tag(TagAction)
    case schedule(ScheduleAction)
    case statement(StatementAction)
    case movedIn(from: ForeignBooks.Source, transactions: Int)
    case bank(BankAction)
    case review(ReviewAction)
}
