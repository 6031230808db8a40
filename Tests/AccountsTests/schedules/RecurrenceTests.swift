import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct RecurrenceTests {
    @Test(arguments: [
        (Recurrence.Frequency.month, ["2026-01-31", "2026-02-28", "2026-03-31", "2026-04-30"]),
        (.month, ["2028-01-30", "2028-02-29", "2028-03-30"]),
        (.quarter, ["2025-11-30", "2026-02-28", "2026-05-30"]),
        (.year, ["2024-02-29", "2025-02-28", "2026-02-28", "2027-02-28", "2028-02-29"]),
        (.twoWeeks, ["2026-12-25", "2027-01-08"]),
        (.week, ["2026-02-24", "2026-03-03"]),
    ])
    func countsEveryDateFromTheStart(frequency: Recurrence.Frequency, dates: [String]) throws {
        let recurrence = Recurrence(frequency, from: try day(dates[0]))

        let found = recurrence.dates(from: try day("2000-01-01")).prefix(dates.count)

        #expect(found.map(\.description) == dates)
    }

    @Test(arguments: Recurrence.Frequency.allCases)
    func endsWithTheCalendar(frequency: Recurrence.Frequency) throws {
        let start = try day("9999-12-30")

        #expect(Array(Recurrence(frequency, from: start).dates(from: start)) == [start])
    }

    @Test(arguments: 1...20)
    func anyDayLiesBetweenTwoNeighbouringDates(seed: Int) throws {
        var random = SeededGenerator(seed: seed)

        for _ in 1...50 {
            let start = CalendarDay(ordinal: random.number(in: 19_000...22_000))
            let recurrence = Recurrence(random.pick(Recurrence.Frequency.allCases), from: start)
            let day = start.adding(days: random.number(in: -2000...2000))

            let index = recurrence.firstIndex(from: day)
            let before = try #require(recurrence.date(at: index - 1))
            let after = try #require(recurrence.date(at: index))

            #expect(before < day && day <= after)
            #expect(recurrence.starting(on: before).date(at: 1) == after)
            if recurrence.frequency.months == nil {
                #expect(before.days(apartFrom: after) == recurrence.frequency.days)
            } else {
                #expect(after.day == min(start.day, Month(of: after).last.day))
            }
        }
    }
}
