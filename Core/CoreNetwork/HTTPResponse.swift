import CoreDomain
import Foundation

/// What the transport hands back to `APIClient`.
public struct HTTPResponse: Equatable, Sendable {
    static let successStatuses = 200..<300
    private static let redirectStatuses = 301...308

    package let status: Int
    /// The names are in lower case.
    package let headers: [String: String]
    package let body: Data

    /// The names of the headers may be in any letter case.
    public init(status: Int = 200, headers: [String: String] = [:], body: Data) {
        let lowercasedHeaders = headers.map { name, value in (name.lowercased(), value) }

        self.status = status
        self.headers = Dictionary(lowercasedHeaders) { first, _ in first }
        self.body = body
    }

    var isSuccess: Bool { Self.successStatuses.contains(status) }

    /// Where the server says to ask instead, if this is a redirect.
    var redirectLocation: String? {
        Self.redirectStatuses.contains(status) ? headers["location"] : nil
    }

    /// How long the server asks to be left alone. It may give seconds or a date:
    ///
    ///     Retry-After: 7
    ///     Retry-After: Sat, 14 Mar 2026 12:00:07 GMT
    func retryAfter(now: Timestamp) -> Duration? {
        guard let text = headers["retry-after"]?.trimmed else { return nil }
        if let seconds = UInt32(text) {
            return .seconds(seconds)
        }

        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
        guard let date = formatter.date(from: text) else { return nil }

        let wait = Duration.seconds(date.timeIntervalSince1970) - .milliseconds(now.milliseconds)
        return max(.zero, wait)
    }
}
