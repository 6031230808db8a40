import CoreDomain

/// What the user has agreed to. A use case that lacks it answers with an error that asks, and changes nothing.
struct Consent: OptionSet, Sendable {
    /// To make a category although it looks like a mistyping of another.
    static let newCategory = Consent(rawValue: 1)
    /// To change a reconciled transaction.
    static let reconciled = Consent(rawValue: 2)
    /// To use a date whose year looks mistyped.
    static let farDate = Consent(rawValue: 4)
    /// To let a transfer arrive before it leaves.
    static let earlyArrival = Consent(rawValue: 8)

    let rawValue: Int

    func allowChange(to transaction: Transaction) throws(AccountsError) {
        guard transaction.status != .reconciled || contains(.reconciled) else {
            throw .reconciled(transaction.id)
        }
    }

    /// A date is far if it is over five years back or one ahead.
    func allow(_ date: CalendarDay, today: CalendarDay) throws(AccountsError) {
        let near = today.adding(days: -5 * 366)...today.adding(days: 366)
        guard near.contains(date) || contains(.farDate) else { throw .farDate(date) }
    }

    func allowTransfer(leaving: CalendarDay, arriving: CalendarDay) throws(AccountsError) {
        guard leaving <= arriving || contains(.earlyArrival) else { throw .arrivesEarly }
    }
}

struct NearMiss: Equatable, Sendable {
    let typed: String
    let meant: String
}
