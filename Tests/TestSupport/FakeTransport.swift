import CoreNetwork
import Foundation
import Synchronization

/// A network that answers from a closure, and remembers what it was asked.
package final class FakeTransport: HTTPTransport {
    package typealias Handler = @Sendable (HTTPRequest) async -> Result<HTTPResponse, NetworkError>

    private let handler: Handler
    private let log = Mutex<[HTTPRequest]>([])

    /// Without a handler, the machine is offline.
    package init(_ handler: @escaping Handler = { _ in .failure(.unreachable) }) {
        self.handler = handler
    }

    /// Gives these answers in turn, and is offline after the last.
    package convenience init(answers: [Result<HTTPResponse, NetworkError>]) {
        let remaining = Mutex(answers[...])
        self.init { _ in remaining.withLock { $0.popFirst() } ?? .failure(.unreachable) }
    }

    package var requests: [HTTPRequest] { log.withLock { $0 } }

    package func send(_ request: HTTPRequest) async -> Result<HTTPResponse, NetworkError> {
        guard !Task.isCancelled else { return .failure(.cancelled) }
        log.withLock { $0.append(request) }
        return await handler(request).flatMap {
            $0.body.count > request.byteLimit ? .failure(.tooLarge) : .success($0)
        }
    }
}

extension HTTPResponse {
    package init(_ text: String, status: Int = 200, headers: [String: String] = [:]) {
        self.init(status: status, headers: headers, body: Data(text.utf8))
    }
}
