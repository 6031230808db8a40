import CoreDomain

/// The net of some transactions and parts of splits that a report need not tell apart. They have
/// one account, one month, one category and the same names.
struct CashFlow: Hashable, Sendable {
    /// The day of the earliest of them.
    let day: CalendarDay
    let amount: Money
    /// Money in and money out that has no category are never in one flow.
    let category: String?
    /// Their payee, their account's name or their tags, if one of those was asked for.
    var names: [String] = []
}
