import CoreDomain

/// Something that is allowed but may be a slip, so the user must agree to it first.
enum ConsentQuestion: Equatable, Sendable {
    /// New categories look like mistypings of known ones.
    case nearMisses([NearMiss])
    /// The date is so far from today that its year may be mistyped.
    case farDate(CalendarDay)
    /// A transfer would arrive before it leaves.
    case arrivesEarly
    /// A reconciled transaction would change.
    case reconciled(Transaction.ID)
    /// The opening balance would change under reconciled transactions.
    case reconciledOpening

    /// What a yes to this question grants.
    var consent: Consent {
        switch self {
        case .nearMisses: .newCategory
        case .farDate: .farDate
        case .arrivesEarly: .earlyArrival
        case .reconciled, .reconciledOpening: .reconciled
        }
    }
}

extension ConsentQuestion {
    /// People catch up on old records, but seldom on more than five years of them.
    private static let mostDaysBack = 5 * 366
    /// People enter bills ahead of time, but seldom by more than a year.
    private static let mostDaysAhead = 366

    /// Asks about a date such as 2062-02-01, typed for 2026-02-01.
    static func ifFar(_ date: CalendarDay, today: CalendarDay) -> ConsentQuestion? {
        let likelyDays = today.adding(days: -mostDaysBack)...today.adding(days: mostDaysAhead)
        return likelyDays.contains(date) ? nil : .farDate(date)
    }

    static func ifReconciled(_ transaction: Transaction) -> ConsentQuestion? {
        transaction.status == .reconciled ? .reconciled(transaction.id) : nil
    }

    static func ifEarly(arriving: CalendarDay, leaving: CalendarDay) -> ConsentQuestion? {
        arriving < leaving ? .arrivesEarly : nil
    }
}

/// A new category that is close to a known one, as "Grocerys" is to "Groceries".
struct NearMiss: Equatable, Sendable {
    let typed: String
    let meant: String
}
