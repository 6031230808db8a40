import CoreDomain
import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// The real network.
///
/// A URL task is never cancelled: on Linux, cancelling one just as its reply arrives crashes the
/// process. A caller who gives up stops listening instead, and the late reply is dropped.
public actor URLSessionTransport: HTTPTransport {
    /// Abandoned requests keep their connections for a while, and must not hold up new ones.
    private static let mostConnectionsPerHost = 64
    /// URLSession's own timeout only clears away abandoned requests, so it comes after ours.
    private static let secondsUntilCleanUp: Int64 = 5
    /// A download may take hours, so it is also given up once no byte has come for this long.
    private static let secondsUntilDownloadStalls: Int64 = 60

    private let userAgent: String
    private let time: any TimeSource
    private lazy var collector = ReplyCollector()
    /// Made on first use, so that a command that stays offline pays nothing for it.
    private lazy var session = makeSession()

    /// `userAgent` goes with every request, and `time` keeps the deadlines.
    public init(userAgent: String, time: any TimeSource) {
        self.userAgent = userAgent
        self.time = time
    }

    /// Makes one exchange, and follows no redirect.
    public func send(_ request: HTTPRequest) async -> Result<HTTPResponse, NetworkError> {
        guard !Task.isCancelled else { return .failure(.cancelled) }
        guard LibCurl.isInstalled else { return .failure(.unreachable) }

        let task = session.dataTask(with: urlRequest(for: request))
        let (outcomes, listener) = AsyncStream.makeStream(of: ReplyCollector.Outcome.self)
        collector.listen(to: task, for: request, with: listener)
        defer { collector.stopListening(to: task) }

        // URLSession's timeout starts again with every byte, so it never ends a reply that drips.
        let deadline = Task { [time] in
            if await time.sleep(for: request.timeout) {
                listener.yield(.failure(.timedOut))
            }
        }
        defer { deadline.cancel() }

        // The first outcome counts. The stream ends without one when the caller is cancelled.
        task.resume()
        for await outcome in outcomes {
            return outcome
        }
        return .failure(.cancelled)
    }

    private func makeSession() -> URLSession {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.urlCache = nil
        configuration.httpCookieStorage = nil
        configuration.urlCredentialStorage = nil
        configuration.httpMaximumConnectionsPerHost = Self.mostConnectionsPerHost
        return URLSession(configuration: configuration, delegate: collector, delegateQueue: nil)
    }

    private func urlRequest(for request: HTTPRequest) -> URLRequest {
        let seconds =
            request.download == nil
            ? request.timeout.components.seconds + Self.secondsUntilCleanUp
            : Self.secondsUntilDownloadStalls

        var urlRequest = URLRequest(url: request.url)
        urlRequest.httpMethod = request.method.rawValue
        urlRequest.timeoutInterval = TimeInterval(seconds)
        for (name, value) in request.headers {
            urlRequest.setValue(value, forHTTPHeaderField: name)
        }
        urlRequest.setValue(userAgent, forHTTPHeaderField: "User-Agent")
        return urlRequest
    }
}
