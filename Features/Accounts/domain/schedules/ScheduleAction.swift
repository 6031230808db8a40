import CoreDomain

/// Describes a change to the schedules.
enum ScheduleAction: Equatable, Sendable {
    case added([Schedule])
    case edited(Schedule)
    case removed([Schedule])
    case skipped([Schedule], dates: [CalendarDay])
    case entered(Transaction, due: CalendarDay)
    case settled(Schedule, due: CalendarDay, by: Transaction)
    case unsettled(Schedule, due: CalendarDay)
}
