import CoreDomain
import CorePresentation

/// A schedule as a line of a list, and as the pane beside it.
struct ScheduleRow {
    let next: String
    let payee: String
    let amount: String
    let every: String
    let account: String
    let category: String
    /// Such as "overdue" or "in 5 days".
    let due: String
    let urgency: Urgency
    let isIncome: Bool
    let details: [Detail]
    /// The latest comes first.
    let dates: [DueDateRow]

    var copyText: String { [next, payee, amount, every, account, category].tabSeparated }

    init(_ status: ScheduleStatus) {
        let schedule = status.schedule
        next = status.next?.description ?? ""
        payee = schedule.payee
        amount = schedule.amountText
        every = schedule.recurrence.frequency.period
        account = schedule.account.name
        category = schedule.categoryText
        due = status.stateText
        isIncome = schedule.amount.minorUnits > 0
        urgency =
            switch status.state {
            case .overdue: .overdue
            case .due: .dueToday
            case .upcoming: .upcoming
            case .paused, .ended: .inactive
            }
        details = schedule.particulars.map { label, value in Detail(label, value) }
        dates = status.dates.map(DueDateRow.init)
    }
}

/// How soon a schedule, or one of its dates, needs the user.
enum Urgency {
    case overdue, dueToday, upcoming, inactive
}

/// One date of a schedule as a line of a list.
struct DueDateRow {
    let due: String
    let outcome: String
    let urgency: Urgency
    let isClosed: Bool
    /// These describe the transaction that settles it, and are empty if there is none.
    let paidOn: String
    let transaction: String
    let amount: String

    var copyText: String { [due, outcome, paidOn, transaction, amount].tabSeparated }

    init(_ date: DueDate) {
        due = date.day.description
        outcome = date.outcome.rawValue
        isClosed = date.isClosed
        urgency =
            switch date.outcome {
            case .overdue: .overdue
            case .expected: .upcoming
            case .skipped, .settled: .inactive
            }
        paidOn = date.row?.date.description ?? ""
        transaction = date.row.map { row in "#\(row.id) \(row.payee)" } ?? ""
        amount = date.row?.amount.grouped ?? ""
    }
}
