import CoreDomain
import Foundation

/// Talks to one web service: adds its credentials, follows redirects, retries, and decodes.
///
///     let client = APIClient(
///         baseURL: "https://api.example.org/3",
///         headers: ["Authorization": "Bearer \(token)"],
///         transport: transport,
///         time: time
///     )
///     let result = await client.send(Endpoint<MovieDTO>.get("movie/\(id)"))
public struct APIClient: Sendable {
    /// How much one call may cost.
    public struct Limits: Sendable {
        let deadline: Duration
        let attempts: Int
        let bytes: Int

        /// `deadline` covers all attempts and the waits between them. Only a GET is attempted more
        /// than once. A caller with a quota passes `attempts: 1`, and counts its own calls.
        public init(deadline: Duration = .seconds(15), attempts: Int = 3, bytes: Int = 20_000_000) {
            self.deadline = deadline
            self.attempts = attempts
            self.bytes = bytes
        }
    }

    /// The wait before the second attempt. It doubles for each further one.
    private static let firstBackOff = Duration.milliseconds(500)
    /// A service that has moved needs one or two. More than this is a loop.
    private static let mostRedirects = 5

    private let address: ServiceAddress
    private let limits: Limits
    private let transport: any HTTPTransport
    private let time: any TimeSource

    /// `headers` and `query` go with every request, and never to another origin. A
    /// `user:password@` in `baseURL` is sent as Basic authentication. The address must be HTTPS
    /// unless it is on this machine.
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
        do {
            let request = try address.request(for: endpoint, limits: limits)
            body = try await sendWithRetries(request, path: endpoint.path)
        } catch {
            return .failure(error)
        }

        do {
            return .success(try endpoint.decode(body))
        } catch {
            // The decoder's own error may quote the reply, and with it a credential.
            return .failure(.unreadable)
        }
    }

    /// Fetches a file that is too large for memory. It is attempted once, and its failure names
    /// the `service`. Returns at once when the task is cancelled.
    public func download(
        _ path: URLPath,
        into download: Download,
        from service: String
    ) async -> Result<Void, Fault> {
        do throws(NetworkError) {
            var request = try address.request(
                for: Endpoint<Void>(.get, path) { _ in },
                limits: limits
            )
            request.download = download
            let deadline = time.now.uptime + limits.deadline
            let response = try await sendFollowingRedirects(request, path: path, until: deadline)
            guard response.isSuccess else { throw .status(response.status) }

            // A transport that does not stream has left the whole body in the response.
            guard download.append(response.body, expecting: nil, limit: limits.bytes) else {
                throw .tooLarge
            }
            return .success(())
        } catch {
            return .failure(download.fault ?? error.fault(service: service))
        }
    }

    private func sendWithRetries(
        _ request: HTTPRequest,
        path: URLPath
    ) async throws(NetworkError) -> Data {
        let deadline = time.now.uptime + limits.deadline
        var attemptsLeft = request.method == .get ? limits.attempts : 1
        var backOff = Self.firstBackOff

        while true {
            let failure: NetworkError
            var wait = backOff
            do {
                let response = try await sendFollowingRedirects(
                    request,
                    path: path,
                    until: deadline
                )
                if response.isSuccess {
                    return response.body
                }
                failure = .status(response.status)
                wait = response.retryAfter(now: time.now.wall) ?? backOff
            } catch {
                failure = error
            }

            attemptsLeft -= 1
            let hasTimeToWait = time.now.uptime + wait < deadline
            guard failure.isWorthRetrying, attemptsLeft > 0, hasTimeToWait else { throw failure }
            guard await time.sleep(for: wait) else { throw .cancelled }
            backOff = min(backOff * 2, limits.deadline)
        }
    }

    private func sendFollowingRedirects(
        _ firstRequest: HTTPRequest,
        path: URLPath,
        until deadline: Duration
    ) async throws(NetworkError) -> HTTPResponse {
        var request = firstRequest
        for _ in 0...Self.mostRedirects {
            request.timeout = deadline - time.now.uptime
            guard request.timeout > .zero else { throw .timedOut }

            let response = try await sendOnce(request, path: path).get()
            guard request.method == .get, let location = response.redirectLocation else {
                return response
            }
            request = try address.redirecting(request, to: location)
        }
        throw .tooManyRedirects
    }

    /// The trace gets the endpoint's own path, because the rest of an address may hold a credential.
    private func sendOnce(
        _ request: HTTPRequest,
        path: URLPath
    ) async -> Result<HTTPResponse, NetworkError> {
        guard let timer = TraceTimer.startIfTracing() else { return await transport.send(request) }

        let result = await transport.send(request)
        let outcome =
            switch result {
            case .success(let response): String(response.status)
            case .failure(let error): String(describing: error)
            }
        let host = request.url.host ?? ""
        timer.record(.request, "\(request.method.rawValue) \(host) /\(path.encoded) \(outcome)")
        return result
    }
}
