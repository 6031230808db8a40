import CoreNetwork
import Foundation
import Synchronization

/// A network that answers from a closure, and remembers what it was asked.
///
///     let http = FakeTransport(answers: [.success(HTTPResponse(#"{"title": "Ferns"}"#))])
///     let app = try TestApp(NotesFeature.self, http: http)
public final class FakeTransport: HTTPTransport {
    /// The outcome of one request.
    public typealias Answer = Result<HTTPResponse, NetworkError>
    /// Answers a request.
    public typealias Handler = @Sendable (HTTPRequest) async -> Answer

    private let handler: Handler
    private let log = Mutex<[HTTPRequest]>([])

    /// Without a handler, the machine is offline.
    public init(_ handler: @escaping Handler = { _ in .failure(.unreachable) }) {
        self.handler = handler
    }

    /// Gives these answers in turn, and is offline after the last.
    public convenience init(answers: [Answer]) {
        let remaining = Mutex(answers[...])
        self.init { _ in
            let next = remaining.withLock { $0.popFirst() }
            return next ?? .failure(.unreachable)
        }
    }

    /// Every request so far, oldest first.
    public var requests: [HTTPRequest] {
        log.withLock { $0 }
    }

    /// Refuses a reply over the request's size limit, as the real transport does.
    public func send(_ request: HTTPRequest) async -> Answer {
        guard !Task.isCancelled else { return .failure(.cancelled) }
        log.withLock { $0.append(request) }

        let answer = await handler(request)
        if case .success(let response) = answer, response.body.count > request.byteLimit {
            return .failure(.tooLarge)
        }
        return answer
    }
}

extension HTTPResponse {
    /// A reply whose body is that text.
    public init(_ text: String, status: Int = 200, headers: [String: String] = [:]) {
        self.init(status: status, headers: headers, body: Data(text.utf8))
    }
}
