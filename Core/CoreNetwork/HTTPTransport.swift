/// The port to the network: one request and its reply, with no retries and no redirects.
public protocol HTTPTransport: Sendable {
    /// Any reply is a success, whatever its status. Returns at once when the task is cancelled.
    func send(_ request: HTTPRequest) async -> Result<HTTPResponse, NetworkError>
}
