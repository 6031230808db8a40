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
    /// Whether it reads or acts.
    public let method: HTTPMethod
    /// The whole address, with its query.
    public package(set) var url: URL
    /// The headers by name.
    public package(set) var headers: [String: String]
    /// The time allowed for the whole exchange, however steadily the bytes arrive.
    package var timeout: Duration
    /// The size of the largest reply that is accepted.
    package let byteLimit: Int
    /// Where the body of a successful reply goes as it arrives, in place of `HTTPResponse.body`.
    var download: Download?
}
