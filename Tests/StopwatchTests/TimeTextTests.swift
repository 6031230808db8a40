import TestSupport
import Testing

@testable import Stopwatch

struct TimeTextTests {
    @Test(arguments: [
        (0, "00:00.00"), (134_209, "02:14.20"), (3_600_000, "1:00:00.00"),
        (90_061_990, "1d 01:01:01.99"),
    ])
    func timesGrowToHoursAndDays(milliseconds: Int, text: String) {
        #expect(TimeMapper.text(.milliseconds(milliseconds)) == text)
    }

    @Test(arguments: [
        ("25m", 1500), ("1h30m", 5400), ("90", 90), ("1h30", 5400), ("25 min", 1500), ("1:30", 90),
        ("1:00:05", 3605),
        (" 1H 5S ", 3605),
    ])
    func readsLengths(text: String, seconds: Int) throws {
        #expect(try CountdownLength(text).duration == .seconds(seconds))
    }

    @Test(arguments: [
        "", "0", "-5", "1:75", "5m1h", "1 30", "5s3", "1.5h", "m", "400d", "99999999999999999999",
        "½",
    ])
    func refusesOtherLengths(text: String) {
        #expect(throws: StopwatchError.invalidLength(text)) { try CountdownLength(text) }
    }

    @Test(arguments: 1...5)
    func aLengthReadsBackFromItsText(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        for _ in 1...100 {
            let length = Duration.seconds(random.number(in: 1...86_399))
            #expect(try CountdownLength(TimeMapper.seconds(length)).duration == length)
        }
    }
}
