import Foundation
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// The session's delegate. It gathers each reply that someone still waits for, and drops the others as they come.
final class ReplyCollector: NSObject, URLSessionDataDelegate, Sendable {
    typealias Listener = AsyncStream<Result<HTTPResponse, NetworkError>>.Continuation

    private struct Reply {
        let listener: Listener
        let byteLimit: Int
        var body = Data()
    }

    private let replies = Mutex<[Int: Reply]>([:])

    func listen(to task: URLSessionTask, byteLimit: Int, with listener: Listener) {
        replies.withLock {
            $0[task.taskIdentifier] = Reply(listener: listener, byteLimit: byteLimit)
        }
    }

    func stopListening(to task: URLSessionTask) {
        replies.withLock { $0[task.taskIdentifier] = nil }
    }

    func urlSession(_ session: URLSession, dataTask task: URLSessionDataTask, didReceive data: Data)
    {
        let isTooLarge = replies.withLock { replies in
            replies[task.taskIdentifier]?.body.append(data)
            return replies[task.taskIdentifier].map { $0.body.count > $0.byteLimit } ?? false
        }
        if isTooLarge { finish(task, with: .failure(.tooLarge)) }
    }

    func urlSession(
        _ session: URLSession,
        task: URLSessionTask,
        didCompleteWithError error: (any Error)?
    ) {
        let failure: NetworkError =
            switch (error as? URLError)?.code {
            case .timedOut: .timedOut
            case .networkConnectionLost, .badServerResponse: .interrupted
            default: task.response == nil ? .unreachable : .interrupted
            }
        finish(task, with: error == nil ? .success(task.response) : .failure(failure))
    }

    /// URLSession would send the credentials on to any origin, so `APIClient` follows redirects itself.
    func urlSession(
        _ session: URLSession,
        task: URLSessionTask,
        willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest,
        completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        finish(task, with: .success(response))
        completionHandler(nil)
    }

    /// A 401 that asks for a password hangs until it is answered.
    func urlSession(
        _ session: URLSession,
        task: URLSessionTask,
        didReceive challenge: URLAuthenticationChallenge,
        completionHandler:
            @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
    ) {
        guard let refusal = challenge.failureResponse else {
            return completionHandler(.performDefaultHandling, nil)
        }
        finish(task, with: .success(refusal))
        completionHandler(.cancelAuthenticationChallenge, nil)
    }

    private func finish(_ task: URLSessionTask, with outcome: Result<URLResponse?, NetworkError>) {
        guard let reply = replies.withLock({ $0.removeValue(forKey: task.taskIdentifier) }) else {
            return
        }
        reply.listener.yield(
            outcome.flatMap { response in
                guard let response = response as? HTTPURLResponse else {
                    return .failure(.interrupted)
                }
                let headers = response.allHeaderFields as? [String: String] ?? [:]
                return .success(
                    HTTPResponse(status: response.statusCode, headers: headers, body: reply.body)
                )
            }
        )
    }
}
