import CoreDomain

/// The days that the report screen shows.
enum ReportPeriod: Equatable, Sendable {
    case today
    case week
    case month
    case allTime
    case custom(DayRange)

    /// Those that are always offered.
    static let standard: [ReportPeriod] = [.today, .week, .month, .allTime]

    private static let daysInWeek = 7
    private static let daysInMonth = 30

    var title: String {
        switch self {
        case .today: "Today"
        case .week: "Last \(Self.daysInWeek) days"
        case .month: "Last \(Self.daysInMonth) days"
        case .allTime: "All time"
        case .custom: "Chosen dates"
        }
    }

    func range(today: CalendarDay) -> DayRange {
        switch self {
        case .today: .lastDays(1, upTo: today)
        case .week: .lastDays(Self.daysInWeek, upTo: today)
        case .month: .lastDays(Self.daysInMonth, upTo: today)
        case .allTime: .all
        case .custom(let range): range
        }
    }
}
