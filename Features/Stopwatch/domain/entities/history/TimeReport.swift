import CoreDomain

/// The days that a report covers, both ends included. A missing end is open.
struct DayRange: Equatable, Sendable {
    static let all = DayRange(first: nil, last: nil)

    let first: CalendarDay?
    let last: CalendarDay?

    /// That many days, up to and including `today`.
    static func lastDays(_ count: Int, upTo today: CalendarDay) -> DayRange {
        DayRange(first: today.adding(days: 1 - count), last: today)
    }

    var isBackwards: Bool {
        guard let first, let last else { return false }
        return first > last
    }

    func contains(_ day: CalendarDay) -> Bool {
        day >= (first ?? day) && day <= (last ?? day)
    }
}

/// How the time in a range of days was spent.
struct TimeReport: Equatable, Sendable {
    /// What the totals are for. The raw values are what `--by` takes.
    enum Grouping: String, CaseIterable, Sendable {
        case name, day
    }

    /// The time under one name on one day.
    struct Share: Equatable, Sendable {
        let day: CalendarDay
        let name: StopwatchName
        let time: Duration
    }

    /// The shares of one name, or of one day.
    struct Group: Equatable, Sendable, Identifiable {
        enum Subject: Hashable, Sendable {
            case name(StopwatchName)
            case day(CalendarDay)
        }

        let id: Subject
        let shares: [Share]

        var total: Duration { shares.map(\.time).reduce(.zero, +) }
    }

    let range: DayRange
    /// In order of day, and then of name.
    let shares: [Share]

    var total: Duration { shares.map(\.time).reduce(.zero, +) }

    /// Names come with the largest total first, and days in their order.
    func groups(by grouping: Grouping) -> [Group] {
        switch grouping {
        case .name:
            let groups = groups(by: \.name, as: Group.Subject.name)
            return groups.sorted { first, second in first.total > second.total }
        case .day:
            return groups(by: \.day, as: Group.Subject.day)
        }
    }

    private func groups<Key: Hashable & Comparable>(
        by key: (Share) -> Key,
        as subject: (Key) -> Group.Subject
    ) -> [Group] {
        let sharesByKey = Dictionary(grouping: shares, by: key)
        return sharesByKey.keys.sorted().map { key in
            Group(id: subject(key), shares: sharesByKey[key, default: []])
        }
    }
}
