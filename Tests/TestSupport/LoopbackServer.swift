import CoreNetwork
import Foundation
import Synchronization

/// A real HTTP server on a free port of this machine. It runs until the test process ends.
package final class LoopbackServer: Sendable {
    package struct Request: Sendable {
        package let method: String
        /// The path and the query, as they were sent.
        package let target: String
        /// The names are in lower case.
        package let headers: [String: String]

        package var path: String { URLComponents(string: target)?.path ?? target }

        package func query(_ name: String) -> String? {
            URLComponents(string: target)?.queryItems?.first { $0.name == name }?.value
        }
    }

    package enum Reply: Sendable {
        case whole(HTTPResponse)
        /// Keeps the connection open and says nothing.
        case silence
        /// Sends a byte now and then, without end.
        case drip
        /// Hangs up in the middle of the body.
        case cut

        package static func text(_ text: String, status: Int = 200, headers: [String: String] = [:])
            -> Reply
        {
            .whole(HTTPResponse(text, status: status, headers: headers))
        }
    }

    /// Such as `http://127.0.0.1:40123`.
    package let url: String
    private let log = Mutex<[Request]>([])

    package init(_ handler: @escaping @Sendable (Request) -> Reply) throws {
        let listener = try LoopbackSocket()
        url = listener.url
        listener.acceptEach { client in
            guard let request = Self.request(from: client.readHead()) else { return }
            self.log.withLock { $0.append(request) }
            Self.send(handler(request), to: client)
        }
    }

    /// An address that refuses connections: its port is taken, but nothing listens.
    package static func refusingURL() throws -> String { try LoopbackSocket().url }

    /// The real adapter, on a clock of its own that never reaches a deadline.
    package static let transport = URLSessionTransport(
        userAgent: "satchel-tests",
        time: ManualClock()
    )

    package var requests: [Request] { log.withLock { $0 } }

    private static func request(from head: String) -> Request? {
        let lines = head.split(separator: "\r\n")
        guard let words = lines.first?.split(separator: " "), words.count == 3 else { return nil }
        let fields = lines.dropFirst().map { $0.split(separator: ": ", maxSplits: 1) }.filter {
            $0.count == 2
        }
        return Request(
            method: String(words[0]),
            target: String(words[1]),
            headers: Dictionary(fields.map { ($0[0].lowercased(), String($0[1])) }) { first, _ in
                first
            }
        )
    }

    private static func send(_ reply: Reply, to client: LoopbackSocket.Client) {
        func head(_ status: Int, _ headers: [String: String] = [:], length: Int) -> Data {
            let fields = headers.map { "\($0): \($1)\r\n" }.joined()
            return Data(
                "HTTP/1.1 \(status) X\r\n\(fields)Content-Length: \(length)\r\nConnection: close\r\n\r\n"
                    .utf8
            )
        }
        switch reply {
        case .whole(let reply):
            client.write(head(reply.status, reply.headers, length: reply.body.count) + reply.body)
        case .silence: _ = client.readHead()
        case .cut: client.write(head(200, length: 100) + Data("[1, 2".utf8))
        case .drip:
            client.write(head(200, length: 1_000_000))
            while client.write(Data(" ".utf8)) { Thread.sleep(forTimeInterval: 0.05) }
        }
    }
}
