import CoreDomain

/// One date of a schedule, and what has become of it.
struct DueDate: Equatable, Sendable, Identifiable {
    enum Outcome: String, Sendable {
        case expected, overdue, skipped, settled
    }

    let day: CalendarDay
    let outcome: Outcome
    /// The transaction that settles it. For a transfer, it is one of the two sides.
    var row: Transaction?

    var id: CalendarDay { day }

    /// Whether nothing more is expected for it.
    var isClosed: Bool { outcome == .skipped || outcome == .settled }
}
