import CoreDomain

/// Writes times as a stopwatch shows them. Digits are cut off, never rounded, so a time never shows early.
enum TimeMapper {
    /// `mm:ss.cc`, growing to `h:mm:ss.cc` and `1d hh:mm:ss.cc`.
    static func text(_ time: Duration) -> String {
        "\(seconds(time)).\((time.milliseconds / 10 % 100).padded(to: 2))"
    }

    /// The same without the hundredths.
    static func seconds(_ time: Duration) -> String {
        let total = time.milliseconds / 1000
        let (days, hours) = (total / 86_400, total / 3600 % 24)
        let end = "\((total / 60 % 60).padded(to: 2)):\((total % 60).padded(to: 2))"
        return days > 0
            ? "\(days)d \(hours.padded(to: 2)):\(end)" : hours > 0 ? "\(hours):\(end)" : end
    }
}
