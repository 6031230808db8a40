import CoreDomain
import Foundation
import TestSupport
import Testing

struct CalendarDayTests {
    let today: CalendarDay

    init() throws {
        today = try #require(CalendarDay("2024-03-01"))
    }

    @Test(arguments: ["2023-02-29", "1900-02-29", "2026-13-01", "0000-01-01"])
    func refusesADayThatTheCalendarLacks(text: String) {
        #expect(CalendarDay(text) == nil)
    }

    @Test(arguments: ["2026-1-05", "2026/01/05", "+026-01-05", ""])
    func refusesAnotherFormat(text: String) {
        #expect(CalendarDay(text) == nil)
    }

    @Test(arguments: ["", "today", "2024-3-1", "2024/03/01", "2024.3.01"])
    func readsWhatPeopleType(text: String) {
        #expect(CalendarDay(typed: text, today: today) == today)
    }

    @Test func readsYesterday() {
        #expect(CalendarDay(typed: " Yesterday", today: today)?.description == "2024-02-29")
    }

    @Test(arguments: ["1/3/2024", "24-3-1", "2024-3", "2024--1"])
    func neverGuessesAtATypedDate(text: String) {
        #expect(CalendarDay(typed: text, today: today) == nil)
    }

    @Test(arguments: 1...5)
    func agreesWithTheSystemsCalendar(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let allOrdinals = -719_162...2_932_896

        for _ in 1...200 {
            let ordinal = random.number(in: allOrdinals)
            let day = CalendarDay(ordinal: ordinal)

            #expect(day == systemDay(ordinal: ordinal))
            #expect(day.ordinal == ordinal)
            #expect(CalendarDay(day.description) == day)
        }
    }

    private func systemDay(ordinal: Int) -> CalendarDay? {
        var seconds = ordinal * 24 * 60 * 60
        var parts = tm()
        gmtime_r(&seconds, &parts)
        return CalendarDay(
            year: Int(parts.tm_year) + 1900,
            month: Int(parts.tm_mon) + 1,
            day: Int(parts.tm_mday)
        )
    }
}
