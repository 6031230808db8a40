import CoreDomain
import CorePresentation

extension ScheduleProblem {
    /// The cause and then the remedy.
    var message: String {
        switch self {
        case .unknown(let name, let nearest?):
            "There is no schedule '\(name)'. Did you mean '\(nearest)'?"
        case .unknown(let name, nil):
            "There is no schedule '\(name)'. \(Command.mention("schedule list")) shows them."
        case .ambiguous(let payee, let ids):
            "Several schedules are called '\(payee)'. "
                + "Give an id: \(ids.map(String.init).joined(separator: " or "))."
        case .unknownProposal(let name):
            "There is no proposal '\(name)'. \(Command.mention("schedule find")) shows them."
        case .nothingToAccept:
            "Nothing that recurs is left to schedule. Add any other schedule by hand."
        case .tooMany:
            "The books take at most \(Schedule.most) schedules. Remove some that have ended."
        case .zeroAmount:
            "The amount is zero. Give what is usual, with a minus for money out."
        case .endsBeforeStart:
            "The schedule would end before it starts. Give a later end, or none."
        case .twoCurrencies:
            "The two accounts differ in currency. Schedule each side in its own account."
        case .transferWithCategory:
            "A transfer has no category. Leave out the category, or the account that it goes to."
        case .amountMissing(let currency):
            "That account is in another currency. Give the amount in \(currency.code) too."

        case .ended(let payee):
            "'\(payee)' has no date left. Edit its end to go on with it."
        case .nothingOverdue(let payee):
            "'\(payee)' is not overdue. Skip its next date instead."
        case .nothingSettled(let payee):
            "No date of '\(payee)' is settled or skipped, so there is nothing to take back."
        case .notAwaited(let payee, let date):
            "'\(payee)' is not awaited on \(date). "
                + "\(Command.mention("forecast")) shows the dates that are."
        case .notSettled(let payee, let date):
            "'\(payee)' is neither settled nor skipped on \(date). "
                + "\(Command.mention("schedule show")) lists the dates that are."
        case .halfEntered(let id):
            "#\(id) is one side of that transfer already. Import or add the other side."
        case .unfitRow(let id):
            "#\(id) is in another account than the schedule, or goes the other way. "
                + "Choose another transaction."
        case .rowTaken(let id, let payee, let due):
            "#\(id) already settles '\(payee)' of \(due). Unsettle that first."

        case .forecastInPast:
            "A forecast cannot end before today. Give today or a later day."
        case .forecastTooFar(let furthest):
            "A forecast reaches at most \(Forecast.mostYears) years ahead. "
                + "Give \(furthest) or an earlier day."
        }
    }
}
