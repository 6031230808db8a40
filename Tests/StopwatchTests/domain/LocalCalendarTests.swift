import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

/// The clock starts at noon UTC, and the zone changes its clocks at 01:00 UTC that night.
struct LocalCalendarTests {
    @Test(arguments: [("15:00", 3.0), ("3 PM", 3), ("12:00", 24), ("12am", 12), ("9:30:00", 21.5)])
    func aTimeIsTheNextOneThatTheClockShows(text: String, hours: Double) throws {
        #expect(try wait(until: text, offsetBefore: 0, after: 0) == .seconds(hours * 3600))
    }

    @Test func aNightIsShorterWhenTheClocksGoForward() throws {
        #expect(try wait(until: "7:00", offsetBefore: 1, after: 2) == .seconds(17 * 3600))
    }

    @Test func aNightIsLongerWhenTheClocksGoBack() throws {
        #expect(try wait(until: "7:00", offsetBefore: 2, after: 1) == .seconds(18 * 3600))
    }

    @Test func aSkippedTimeComesAnHourLaterOnTheClock() throws {
        #expect(try wait(until: "2:30", offsetBefore: 1, after: 2) == .seconds(13.5 * 3600))
    }

    @Test func aRepeatedTimeIsWhicheverComesNext() throws {
        let first = try wait(until: "2:30", offsetBefore: 2, after: 1)
        let second = try wait(until: "2:30", offsetBefore: 2, after: 1, hoursLater: 13)

        #expect(first == .seconds(12.5 * 3600))
        #expect(second == .seconds(1800))
    }

    @Test(arguments: ["", "15", "24:00", "9:60", "9:5", "13pm", "0am", "pm", "-1:00", "1:00:00:00"])
    func refusesTextThatIsNoTimeOfDay(text: String) {
        #expect(throws: StopwatchError.invalidTimeOfDay(text)) { try TimeOfDay(text) }
    }

    private func wait(
        until text: String,
        offsetBefore: Int,
        after offsetAfter: Int,
        hoursLater: Int = 0
    ) throws -> Duration {
        let change = ManualClock().now.wall + .seconds(13 * 3600)
        let clock = ManualClock { .seconds(($0 < change ? offsetBefore : offsetAfter) * 3600) }
        clock.advance(by: .seconds(hoursLater * 3600))

        let now = clock.now.wall
        return LocalCalendar(time: clock).next(try TimeOfDay(text), after: now) - now
    }
}
