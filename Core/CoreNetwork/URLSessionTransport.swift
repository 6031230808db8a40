import CoreDomain
import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// The real network. The session is made on first use, so a command that stays offline pays nothing for it.
///
/// A URL task is never cancelled: on Linux, cancelling one just as its reply arrives crashes the process. A caller who
/// gives up stops listening instead, and the late reply is dropped.
package actor URLSessionTransport: HTTPTransport {
    private let userAgent: String
    private let time: any TimeSource
    private lazy var collector = ReplyCollector()
    private lazy var session: URLSession = {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.urlCache = nil
        configuration.httpCookieStorage = nil
        configuration.urlCredentialStorage = nil
        // Requests that were given up keep their connections for a while, and must not hold up new ones.
        configuration.httpMaximumConnectionsPerHost = 64
        return URLSession(configuration: configuration, delegate: collector, delegateQueue: nil)
    }()

    package init(userAgent: String, time: any TimeSource) {
        self.userAgent = userAgent
        self.time = time
    }

    package func send(_ request: HTTPRequest) async -> Result<HTTPResponse, NetworkError> {
        guard !Task.isCancelled else { return .failure(.cancelled) }
        let task = session.dataTask(with: urlRequest(for: request))
        let (outcomes, listener) = AsyncStream.makeStream(
            of: Result<HTTPResponse, NetworkError>.self
        )
        collector.listen(to: task, byteLimit: request.byteLimit, with: listener)
        // URLSession's own timeout starts again with every byte, so it would never end a reply that drips.
        let deadline = Task { [time] in
            if await time.sleep(for: request.timeout) { listener.yield(.failure(.timedOut)) }
        }
        defer {
            deadline.cancel()
            collector.stopListening(to: task)
        }
        task.resume()
        for await outcome in outcomes { return outcome }
        return .failure(.cancelled)
    }

    private func urlRequest(for request: HTTPRequest) -> URLRequest {
        var result = URLRequest(url: request.url)
        result.httpMethod = request.method.rawValue
        result.timeoutInterval = TimeInterval(request.timeout.components.seconds + 5)
        for (name, value) in request.headers { result.setValue(value, forHTTPHeaderField: name) }
        result.setValue(userAgent, forHTTPHeaderField: "User-Agent")
        return result
    }
}
