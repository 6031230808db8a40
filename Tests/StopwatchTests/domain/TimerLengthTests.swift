import TestSupport
import Testing

@testable import Stopwatch

struct TimerLengthTests {
    @Test(arguments: [
        ("25m", 1500),
        ("25 min", 1500),
        ("1h30m", 5400),
        ("1h30", 5400),
        (" 1H 5S ", 3605),
        ("1.5h", 5400),
        (".25 min", 15),
        ("1h 2.5m", 3750),
        ("90", 90),
        ("1:30", 90),
        ("1:00:05", 3605),
    ])
    func readsUnitsAndClockTimes(text: String, seconds: Int) throws {
        #expect(try TimerLength(text).duration == .seconds(seconds))
    }

    @Test(arguments: ["0", "-5", "400d", "99999999999999999999"])
    func refusesLengthsOutOfRange(text: String) {
        #expect(throws: StopwatchError.invalidLength(text)) { try TimerLength(text) }
    }

    @Test(arguments: ["", "1:75", "5m1h", "1 30", "5s3", "1.5", "1.5h30", "1.2.3h", ".h", "m", "½"])
    func refusesTextThatIsNoLength(text: String) {
        #expect(throws: StopwatchError.invalidLength(text)) { try TimerLength(text) }
    }

    @Test(arguments: 1...5)
    func aLengthReadsBackFromItsText(seed: Int) throws {
        var random = SeededGenerator(seed: seed)

        for _ in 1...100 {
            let length = Duration.seconds(random.number(in: 1...86_399))
            let text = TimeMapper.wholeSeconds(length)

            #expect(try TimerLength(text).duration == length)
            #expect(try TimerLength(TimeMapper.withUnits(length)).duration == length)
        }
    }
}
