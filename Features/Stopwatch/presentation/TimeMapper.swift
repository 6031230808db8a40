import CoreDomain

/// Writes times as a stopwatch shows them. Digits are cut off, so a time never shows early.
///
///     TimeMapper.withHundredths(.milliseconds(134_209))  // "02:14.20"
///     TimeMapper.wholeSeconds(.seconds(90_061))          // "1d 01:01:01"
///     TimeMapper.withHours(.seconds(90_061))             // "25:01:01"
///     TimeMapper.withUnits(.seconds(5400))               // "1h 30m"
enum TimeMapper {
    private static let millisecondsPerSecond = 1000
    private static let millisecondsPerHundredth = 10

    static func withHundredths(_ time: Duration) -> String {
        let hundredths = time.milliseconds % millisecondsPerSecond / millisecondsPerHundredth
        return "\(wholeSeconds(time)).\(twoDigits(hundredths))"
    }

    /// Hours and days appear only once there are any.
    static func wholeSeconds(_ time: Duration) -> String {
        let total = time.milliseconds / millisecondsPerSecond
        let days = total / TimeUnit.day.seconds
        let hours = total % TimeUnit.day.seconds / TimeUnit.hour.seconds
        let minutes = total % TimeUnit.hour.seconds / TimeUnit.minute.seconds
        let seconds = total % TimeUnit.minute.seconds
        let minutesAndSeconds = "\(twoDigits(minutes)):\(twoDigits(seconds))"

        if days > 0 {
            return "\(days)d \(twoDigits(hours)):\(minutesAndSeconds)"
        }
        if hours > 0 {
            return "\(hours):\(minutesAndSeconds)"
        }
        return minutesAndSeconds
    }

    /// For totals, in which a day is not 24 hours of work.
    static func withHours(_ time: Duration) -> String {
        let total = time.milliseconds / millisecondsPerSecond
        let withinHour = Duration.seconds(total % TimeUnit.hour.seconds)
        return "\(total / TimeUnit.hour.seconds):\(wholeSeconds(withinHour))"
    }

    /// For sentences and for fields, because it can be typed back in.
    static func withUnits(_ time: Duration) -> String {
        var secondsLeft = time.milliseconds / millisecondsPerSecond
        var words: [String] = []
        for unit in [TimeUnit.hour, .minute, .second] where secondsLeft >= unit.seconds {
            words.append("\(secondsLeft / unit.seconds)\(unit.spellings[0])")
            secondsLeft %= unit.seconds
        }
        return words.isEmpty ? "0s" : words.joined(separator: " ")
    }

    private static func twoDigits(_ number: Int) -> String {
        number.padded(to: 2)
    }
}

extension LocalTime {
    /// The time of day alone, such as `15:04:05`.
    var clockText: String { String(description.suffix("hh:mm:ss".count)) }
}
