import Foundation
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// The session's delegate. It gathers each reply that someone still waits for, and drops the rest.
final class ReplyCollector: NSObject, URLSessionDataDelegate, Sendable {
    typealias Outcome = Result<HTTPResponse, NetworkError>
    typealias Listener = AsyncStream<Outcome>.Continuation

    private struct PendingReply {
        let listener: Listener
        let request: HTTPRequest
        var body = Data()

        /// Keeps a piece of the body, and returns `false` if there is no room for it.
        mutating func add(_ piece: Data, of response: URLResponse?) -> Bool {
            guard let download = request.download,
                let response = response as? HTTPURLResponse,
                HTTPResponse.successStatuses.contains(response.statusCode)
            else {
                body.append(piece)
                return body.count <= request.byteLimit
            }
            // A server that does not give the length has it as -1.
            let length = Int(response.expectedContentLength)
            return download.append(
                piece,
                expecting: length > 0 ? length : nil,
                limit: request.byteLimit
            )
        }
    }

    private let repliesByTask = Mutex<[Int: PendingReply]>([:])

    func listen(to task: URLSessionTask, for request: HTTPRequest, with listener: Listener) {
        let reply = PendingReply(listener: listener, request: request)
        repliesByTask.withLock { $0[task.taskIdentifier] = reply }
    }

    func stopListening(to task: URLSessionTask) {
        repliesByTask.withLock { $0[task.taskIdentifier] = nil }
    }

    func urlSession(
        _ session: URLSession,
        dataTask task: URLSessionDataTask,
        didReceive data: Data
    ) {
        let response = task.response
        let wasKept = repliesByTask.withLock { $0[task.taskIdentifier]?.add(data, of: response) }
        if wasKept == false {
            fail(task, with: .tooLarge)
        }
    }

    func urlSession(
        _ session: URLSession,
        task: URLSessionTask,
        didCompleteWithError error: (any Error)?
    ) {
        if let error {
            fail(task, with: Self.failure(for: error, hasResponse: task.response != nil))
        } else {
            finish(task, with: task.response)
        }
    }

    /// URLSession would pass credentials to any origin, so `APIClient` follows redirects itself.
    func urlSession(
        _ session: URLSession,
        task: URLSessionTask,
        willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest,
        completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        finish(task, with: response)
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
            completionHandler(.performDefaultHandling, nil)
            return
        }
        finish(task, with: refusal)
        completionHandler(.cancelAuthenticationChallenge, nil)
    }

    private func finish(_ task: URLSessionTask, with response: URLResponse?) {
        guard let response = response as? HTTPURLResponse else {
            fail(task, with: .interrupted)
            return
        }
        guard let reply = takeReply(for: task) else { return }

        let headers = response.allHeaderFields as? [String: String] ?? [:]
        let whole = HTTPResponse(status: response.statusCode, headers: headers, body: reply.body)
        reply.listener.yield(.success(whole))
    }

    private func fail(_ task: URLSessionTask, with failure: NetworkError) {
        takeReply(for: task)?.listener.yield(.failure(failure))
    }

    private func takeReply(for task: URLSessionTask) -> PendingReply? {
        repliesByTask.withLock { $0.removeValue(forKey: task.taskIdentifier) }
    }

    private static func failure(for error: any Error, hasResponse: Bool) -> NetworkError {
        switch (error as? URLError)?.code {
        case .timedOut:
            .timedOut
        case .networkConnectionLost, .badServerResponse:
            .interrupted
        default:
            hasResponse ? .interrupted : .unreachable
        }
    }
}
