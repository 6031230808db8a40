import CoreDomain

/// Decides which days a sync asks for.
///
///     let schedule = SyncSchedule(today: today, since: nil)
///     let windows = SyncSchedule.windows(covering: schedule.days(for: links))
struct SyncSchedule: Sendable {
    /// Transactions post late, so each sync looks again at the last days of the one before.
    static let overlapDays = 5

    /// With today and tomorrow, a first sync then fills two narrow windows.
    private static let firstSyncDaysBack = 88
    /// The server may complain about a request for more days than this.
    private static let narrowWindowDays = 45
    /// The server cuts a request for more days than this.
    private static let wideWindowDays = 90
    /// Beyond about a year, narrow windows would use up too many of the day's requests.
    private static let mostNarrowWindows = 8

    let today: CalendarDay
    /// The day that the user asked to reach back to.
    let since: CalendarDay?

    /// Where the history of an account starts that has never been synced.
    var startOfFirstSync: CalendarDay {
        min(since ?? today.adding(days: -Self.firstSyncDaysBack), today)
    }

    /// The first day that this sync wants for a link.
    func start(for link: BankLink) -> CalendarDay {
        guard since == nil else { return startOfFirstSync }

        let usualStart = link.syncedThrough?.adding(days: -Self.overlapDays) ?? startOfFirstSync
        return min(usualStart, link.resumeFrom ?? usualStart, today)
    }

    /// The days that cover all the links. They end with tomorrow, which has begun somewhere.
    func days(for links: [BankLink]) -> ClosedRange<CalendarDay> {
        let first = links.map(start).min() ?? startOfFirstSync
        return first...today.adding(days: 1)
    }

    /// Cuts the days into ranges that one request can ask for, with the oldest first.
    static func windows(covering days: ClosedRange<CalendarDay>) -> [ClosedRange<CalendarDay>] {
        let first = days.lowerBound.ordinal
        let last = days.upperBound.ordinal
        let fitsNarrowWindows = last - first < mostNarrowWindows * narrowWindowDays
        let length = fitsNarrowWindows ? narrowWindowDays : wideWindowDays

        return stride(from: first, through: last, by: length).map { start in
            let end = min(start + length - 1, last)
            return CalendarDay(ordinal: start)...CalendarDay(ordinal: end)
        }
    }
}
