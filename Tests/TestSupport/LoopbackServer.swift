import CoreNetwork
import Foundation
import Synchronization

/// A real HTTP server on a free port of this machine. It runs until the test process ends.
///
///     let server = try LoopbackServer { request in .text("[]") }
///     let app = try TestApp(
///         NotesFeature.self,
///         http: LoopbackServer.transport,
///         environment: ["NOTES_URL": server.url]
///     )
public final class LoopbackServer: Sendable {
    /// What a client sent, without any body.
    public struct Request: Sendable {
        /// Such as `GET`.
        public let method: String
        /// The path and the query, as they were sent.
        public let target: String
        /// The names are in lower case.
        public let headers: [String: String]

        /// The target without its query, decoded.
        public var path: String {
            URLComponents(string: target)?.path ?? target
        }

        /// The decoded value of that item of the query.
        public func query(_ name: String) -> String? {
            let items = URLComponents(string: target)?.queryItems
            return items?.first { $0.name == name }?.value
        }
    }

    /// How the server answers.
    public enum Reply: Sendable {
        case whole(HTTPResponse)
        /// Keeps the connection open and says nothing.
        case silence
        /// Sends a byte now and then, without end.
        case drip
        /// Hangs up in the middle of the body.
        case cut

        /// A whole reply whose body is that text.
        public static func text(
            _ text: String,
            status: Int = 200,
            headers: [String: String] = [:]
        ) -> Reply {
            .whole(HTTPResponse(text, status: status, headers: headers))
        }
    }

    /// The real adapter, on a clock of its own that never reaches a deadline.
    public static let transport: any HTTPTransport = URLSessionTransport(
        userAgent: "tests",
        time: ManualClock()
    )

    /// Such as `http://127.0.0.1:40123`.
    public let url: String
    private let log = Mutex<[Request]>([])

    /// Starts listening at once. `handler` runs on a thread of its own for each request.
    public init(_ handler: @escaping @Sendable (Request) -> Reply) throws {
        let listener = try LoopbackSocket()
        url = listener.url

        listener.acceptEach { client in
            guard let request = Request(head: client.readHead()) else { return }
            self.log.withLock { $0.append(request) }
            handler(request).send(to: client)
        }
    }

    /// An address on this machine that refuses connections.
    public static func refusingURL() throws -> String {
        try LoopbackSocket.refusingURL()
    }

    /// Every request so far, oldest first.
    public var requests: [Request] {
        log.withLock { $0 }
    }
}

extension LoopbackServer.Request {
    fileprivate init?(head: String) {
        let lines = head.split(separator: "\r\n")
        guard let words = lines.first?.split(separator: " "), words.count == 3 else { return nil }

        var headers: [String: String] = [:]
        for line in lines.dropFirst() {
            let parts = line.split(separator: ": ", maxSplits: 1)
            if parts.count == 2 {
                headers[parts[0].lowercased()] = String(parts[1])
            }
        }
        self.init(method: String(words[0]), target: String(words[1]), headers: headers)
    }
}

extension LoopbackServer.Reply {
    fileprivate func send(to client: LoopbackSocket.Client) {
        switch self {
        case .whole(let reply):
            let head = Self.head(reply.status, headers: reply.headers, length: reply.body.count)
            client.write(head + reply.body)
        case .silence:
            // This returns when the client hangs up.
            _ = client.readHead()
        case .cut:
            client.write(Self.head(200, length: 100) + Data("[1, 2".utf8))
        case .drip:
            client.write(Self.head(200, length: 1_000_000))
            while client.write(Data(" ".utf8)) {
                Thread.sleep(forTimeInterval: 0.05)
            }
        }
    }

    private static func head(_ status: Int, headers: [String: String] = [:], length: Int) -> Data {
        var lines = ["HTTP/1.1 \(status) X"]
        lines += headers.map { name, value in "\(name): \(value)" }
        lines += ["Content-Length: \(length)", "Connection: close", "", ""]
        return Data(lines.joined(separator: "\r\n").utf8)
    }
}
