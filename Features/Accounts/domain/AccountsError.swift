import CoreDomain

enum AccountsError: FeatureError {
    case invalidName(String)
    case reservedCategory(String)
    case invalidAmount(String)
    case invalidDate(String)
    case invalidMonth(String)
    case tooManyDecimals(String, Currency)
    case tooLarge
    case notPositive
    case missingPayee
    case missingRuleText
    case unknownCurrency(String)

    case unknownAccount(String, nearest: String?)
    case nameTaken(String)
    case accountClosed(String)
    case accountOpen(String)
    case unknownTransaction(Int)
    case unknownCategory(String, nearest: String?)
    case unknownRule(String)
    case unknownBudget(String)
    case nothingToUndo

    case sameAccount
    case otherCurrency(String)
    case receivedMissing(Currency)
    case receivedDiffers
    case isTransfer
    case isSplit
    case tooFewParts
    /// What the parts come to, and what they should.
    case partsDoNotAddUp(Money, Money)
    /// The part that was to get the rest.
    case nothingLeft(String)
    case severalRests
    case unbalanced(Money, [Reconciliation.Culprit])

    // These ask for a `Consent`.
    case nearMisses([NearMiss])
    case farDate(CalendarDay)
    case arrivesEarly
    case reconciled(Int)
    case reconciledOpening

    case statement(StatementProblem)
    case bank(BankProblem)
    case fault(Fault)
}
