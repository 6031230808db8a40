import CoreDomain
import Foundation

/// Talks to one web service: adds its credentials, follows redirects, retries, and decodes.
public struct APIClient: Sendable {
    /// How much one call may cost.
    public struct Limits: Sendable {
        let deadline: Duration
        let attempts: Int
        let bytes: Int

        /// `deadline` covers all attempts and the waits between them. Only a GET is attempted more than once.
        public init(deadline: Duration = .seconds(15), attempts: Int = 3, bytes: Int = 20_000_000) {
            self.deadline = deadline
            self.attempts = attempts
            self.bytes = bytes
        }
    }

    private let address: ServiceAddress
    private let limits: Limits
    private let transport: any HTTPTransport
    private let time: any TimeSource

    /// `headers` and `query` go with every request, and never to another origin. A `user:password@` in `baseURL` is
    /// sent as Basic authentication. The address must be HTTPS unless it is on this machine.
    public init(
        baseURL: String,
        headers: [String: String] = [:],
        query: [String: String] = [:],
        limits: Limits = Limits(),
        transport: any HTTPTransport,
        time: any TimeSource
    ) {
        address = ServiceAddress(base: baseURL, headers: headers, query: query)
        self.limits = limits
        self.transport = transport
        self.time = time
    }

    /// Calls the endpoint. Returns at once when the task is cancelled.
    public func send<Reply>(_ endpoint: Endpoint<Reply>) async -> Result<Reply, NetworkError> {
        let body: Data
        do { body = try await retrying(address.request(for: endpoint, limits: limits)) } catch {
            return .failure(error)
        }
        return Result { try endpoint.decode(body) }.mapError { _ in .unreadable }
    }

    private func retrying(_ request: HTTPRequest) async throws(NetworkError) -> Data {
        let deadline = time.now.uptime + limits.deadline
        var (attempt, backOff) = (1, Duration.milliseconds(500))
        while true {
            let failure: NetworkError
            var wait = backOff
            do {
                let response = try await following(request, until: deadline)
                if (200..<300).contains(response.status) { return response.body }
                failure = .status(response.status)
                wait = response.retryAfter(now: time.now.wall) ?? backOff
            } catch { failure = error }
            guard request.method == .get, Self.passing.contains(failure), attempt < limits.attempts,
                time.now.uptime + wait < deadline
            else { throw failure }
            guard await time.sleep(for: wait) else { throw .cancelled }
            (attempt, backOff) = (attempt + 1, min(backOff * 2, limits.deadline))
        }
    }

    private func following(_ first: HTTPRequest, until deadline: Duration)
        async throws(NetworkError) -> HTTPResponse
    {
        var request = first
        for _ in 0...5 {
            request.timeout = deadline - time.now.uptime
            guard request.timeout > .zero else { throw .timedOut }
            let response = try await transport.send(request).get()
            guard request.method == .get, (301...308).contains(response.status),
                let location = response.headers["location"]
            else { return response }
            request = try address.redirecting(request, to: location)
        }
        throw .tooManyRedirects
    }

    /// Failures that a moment's wait may cure. Being offline is not one: the caller should fall back at once.
    private static let passing: [NetworkError] =
        [.interrupted] + [429, 500, 502, 503, 504].map { .status($0) }
}
