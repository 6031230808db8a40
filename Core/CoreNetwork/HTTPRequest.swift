import Foundation

/// The methods that the app uses.
public enum HTTPMethod: String, Sendable {
    /// Reads, and so may be repeated.
    case get = "GET"
    /// Acts, and so is sent once. Its body is empty.
    case post = "POST"
}

/// What `APIClient` hands to the transport. It holds credentials, so it never goes into a message.
public struct HTTPRequest: Equatable, Sendable {
    package let method: HTTPMethod
    package var url: URL
    package var headers: [String: String]
    /// The time allowed for the whole exchange, however steadily the bytes arrive.
    package var timeout: Duration
    /// The size of the largest reply that is accepted.
    package let byteLimit: Int
}
