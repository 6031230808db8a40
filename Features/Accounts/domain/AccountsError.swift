import CoreDomain

enum AccountsError: FeatureError {
    case invalidName(String)
    case invalidAmount(String)
    case invalidDate(String)
    case invalidMonth(String)
    case tooManyDecimals(String, Currency)
    case tooLarge
    case notPositive
    case missingPayee
    case unknownCurrency(String)

    case unknownAccount(String, nearest: String?)
    case nameTaken(String)
    case accountClosed(String)
    case unknownTransaction(Int)
    case unknownRule(String)
    case unknownBudget(String)
    case nothingToUndo

    case fault(Fault)
}
