import CoreDomain

/// Why the books refused something. Nothing was changed, and `presentation/` words the reason.
enum AccountsError: FeatureError {
    // MARK: Text that cannot be read

    case invalidName(String)
    /// The name stands for having no category, so no category may have it.
    case reservedCategory(String)
    case invalidAmount(String)
    case invalidDate(String)
    case invalidMonth(String)
    case tooManyDecimals(String, Currency)
    /// An amount, or the books as a whole, would be too large to add up exactly.
    case tooLarge
    case notPositive
    case missingPayee
    case missingRuleText
    case unknownCurrency(String)
    case searchTooLong
    case report(ReportProblem)

    // MARK: Things that are missing, or in the wrong state

    case unknownAccount(String, nearest: String?)
    case nameTaken(String)
    case accountClosed(String)
    /// The account cannot be reopened, because it is not closed.
    case accountOpen(String)
    case unknownTransaction(Transaction.ID)
    case unknownCategory(String, nearest: String?)
    case tag(TagProblem)
    case unknownRule(String)
    case unknownBudget(String)
    /// Another process removed what a screen was editing.
    case removedElsewhere
    case budget(BudgetProblem)
    case rates(RateProblem)

    // MARK: Transfers

    /// Both sides of a transfer would be in one account.
    case sameAccount
    /// A transaction cannot move to the named account, which is in another currency.
    case otherCurrency(String)
    /// The accounts differ in currency, and the amount that arrives was not given.
    case receivedMissing(Currency)
    /// The accounts share a currency, yet another amount would arrive than leaves.
    case receivedDiffers
    /// A transfer cannot have a category or be split.
    case isTransfer
    /// The transaction is not one side of a transfer.
    case notPaired(Transaction.ID)

    // MARK: Splits

    /// The change would break the sum of a split's parts.
    case isSplit
    case tooFewParts
    /// It carries what the parts come to, and then what they should come to.
    case partsDoNotAddUp(Money, Money)
    /// It carries the category of the part that was to get the rest.
    case nothingLeft(String)
    /// More than one part has no amount.
    case severalRests

    // MARK: Banks and the outside world

    /// The ticked transactions differ from a statement by this amount.
    case unbalanced(Money, [Reconciliation.Culprit])
    /// No import is known to have matched the transaction to a bank's row.
    case notMatched(Transaction.ID)
    /// An answer names a transaction that no row of the statement looks like.
    case noLookalike(Transaction.ID)
    case statement(StatementProblem)
    /// The file with this name, which is one of several, cannot be opened as a statement.
    case inFile(String, StatementProblem)
    case emptyFolder(String)
    case schedule(ScheduleProblem)
    case moveIn(MoveInProblem)
    case bank(BankProblem)
    case review(ReviewProblem)
    case fault(Fault)
}
