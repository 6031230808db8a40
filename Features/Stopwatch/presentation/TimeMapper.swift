import CoreDomain

/// Writes times as a stopwatch shows them. Digits are cut off, so a time never shows early.
///
///     TimeMapper.withHundredths(.milliseconds(134_209))  // "02:14.20"
///     TimeMapper.wholeSeconds(.seconds(90_061))          // "1d 01:01:01"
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

    private static func twoDigits(_ number: Int) -> String {
        number.padded(to: 2)
    }
}
