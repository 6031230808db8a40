import Testing

@testable import Stopwatch

struct TimeMapperTests {
    @Test(arguments: [
        (0, "00:00.00"),
        (134_209, "02:14.20"),
        (3_600_000, "1:00:00.00"),
        (90_061_990, "1d 01:01:01.99"),
    ])
    func timesGrowToHoursAndDays(milliseconds: Int, text: String) {
        #expect(TimeMapper.withHundredths(.milliseconds(milliseconds)) == text)
    }
}
