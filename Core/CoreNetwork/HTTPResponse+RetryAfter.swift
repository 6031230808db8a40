import CoreDomain
import Foundation

extension HTTPResponse {
    /// How long the server asks to be left alone. It may give seconds or a date.
    func retryAfter(now: Timestamp) -> Duration? {
        guard let text = headers["retry-after"]?.trimmed else { return nil }
        if let seconds = UInt32(text) { return .seconds(seconds) }
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
        guard let date = formatter.date(from: text) else { return nil }
        return max(.zero, .seconds(date.timeIntervalSince1970) - .milliseconds(now.milliseconds))
    }
}
