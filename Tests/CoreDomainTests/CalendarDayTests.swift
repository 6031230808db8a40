import CoreDomain
import Foundation
import TestSupport
import Testing

struct CalendarDayTests {
    @Test(arguments: [
        "2023-02-29", "1900-02-29", "2026-13-01", "0000-01-01", "2026-1-05", "2026/01/05",
        "+026-01-05", "",
    ])
    func refusesWhatIsNoDay(text: String) { #expect(CalendarDay(text) == nil) }

    @Test func readsWhatPeopleType() throws {
        let today = try #require(CalendarDay("2024-03-01"))
        #expect(CalendarDay(typed: " Yesterday", today: today)?.description == "2024-02-29")
        #expect(CalendarDay(typed: "", today: today) == today)
        for text in ["2024-3-1", "2024/03/01", "2024.3.01"] {
            #expect(CalendarDay(typed: text, today: today) == today)
        }
        for text in ["1/3/2024", "24-3-1", "2024-3", "2024--1"] {
            #expect(CalendarDay(typed: text, today: today) == nil)
        }
    }

    @Test(arguments: 1...5)
    func agreesWithTheSystemsCalendar(seed: Int) {
        var random = SeededGenerator(seed: seed)
        for _ in 1...200 {
            let ordinal = random.number(in: -719_162...2_932_896)
            var (seconds, parts) = (ordinal * 86_400, tm())
            gmtime_r(&seconds, &parts)
            let day = CalendarDay(ordinal: ordinal)
            #expect(
                day
                    == CalendarDay(
                        year: Int(parts.tm_year) + 1900,
                        month: Int(parts.tm_mon) + 1,
                        day: Int(parts.tm_mday)
                    )
            )
            #expect(day.ordinal == ordinal && CalendarDay(day.description) == day)
        }
    }
}
