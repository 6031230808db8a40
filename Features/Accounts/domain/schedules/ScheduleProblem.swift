import CoreDomain

/// Why something about a schedule or a forecast was refused.
enum ScheduleProblem: Equatable, Sendable {
    case unknown(String, nearest: String?)
    /// Several schedules have this payee.
    case ambiguous(String, ids: [Schedule.ID])
    case unknownProposal(String)
    /// Every proposal that was to be accepted is scheduled already, or there is none.
    case nothingToAccept
    case tooMany
    case zeroAmount
    case endsBeforeStart
    /// The two accounts of a transfer differ in currency.
    case twoCurrencies
    case transferWithCategory
    /// The schedule would move to an account in this other currency, with its old amount.
    case amountMissing(Currency)

    /// Each of these carries the schedule's payee.
    case ended(String)
    case nothingOverdue(String)
    case nothingSettled(String)
    case notAwaited(String, CalendarDay)
    case notSettled(String, CalendarDay)
    /// One side of the transfer is in the books already, so entering it would double that side.
    case halfEntered(Transaction.ID)
    /// The transaction is in another account than the schedule, or goes the other way.
    case unfitRow(Transaction.ID)
    case rowTaken(Transaction.ID, by: String, due: CalendarDay)

    case forecastInPast
    case forecastTooFar(furthest: CalendarDay)
}
