import Foundation

/// The port to the network: one request and its reply, with no retries and no redirects.
public protocol HTTPTransport: Sendable {
    /// Any reply is a success, whatever its status. Returns at once when the task is cancelled.
    func send(_ request: HTTPRequest) async -> Result<HTTPResponse, NetworkError>
}

/// The methods that Satchel uses.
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
    /// For the whole exchange, however steadily the bytes arrive.
    package var timeout: Duration
    package let byteLimit: Int
}

/// What the transport hands back to `APIClient`.
public struct HTTPResponse: Equatable, Sendable {
    package let status: Int
    /// The names are in lower case.
    package let headers: [String: String]
    package let body: Data

    package init(status: Int = 200, headers: [String: String] = [:], body: Data) {
        self.status = status
        self.headers = Dictionary(headers.map { ($0.lowercased(), $1) }) { first, _ in first }
        self.body = body
    }
}
