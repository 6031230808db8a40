import Foundation

/// The system calls under `LoopbackServer`.
struct LoopbackSocket {
    /// One accepted connection.
    struct Client {
        let descriptor: Int32

        /// Reads up to the empty line after the headers, or until the other end hangs up.
        func readHead() -> String {
            let emptyLine = Array("\r\n\r\n".utf8)
            var head: [UInt8] = []
            var piece = [UInt8](repeating: 0, count: 4096)

            while !head.suffix(emptyLine.count).elementsEqual(emptyLine) {
                let count = read(descriptor, &piece, piece.count)
                guard count > 0 else { break }
                head += piece[..<count]
            }
            return String(decoding: head, as: UTF8.self)
        }

        /// Returns `false` once the other end has hung up.
        @discardableResult
        func write(_ data: Data) -> Bool {
            send(descriptor, Array(data), data.count, Int32(MSG_NOSIGNAL)) >= 0
        }
    }

    #if canImport(Darwin)
        private static let streamType = SOCK_STREAM
    #else
        private static let streamType = Int32(SOCK_STREAM.rawValue)
    #endif

    let url: String
    private let descriptor: Int32

    /// Takes a free port, but does not listen on it yet.
    init() throws {
        let descriptor = socket(AF_INET, Self.streamType, 0)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = inet_addr("127.0.0.1")

        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { address in
                bind(descriptor, address, length) == 0
                    && getsockname(descriptor, address, &length) == 0
            }
        }
        guard isBound else { throw POSIXError(.EADDRNOTAVAIL) }

        self.descriptor = descriptor
        url = "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))"
    }

    /// Linux refuses a connection to a port that is taken but does not listen, and keeping the port
    /// stops a parallel test from getting it. macOS drops such a connection without an answer, so
    /// there the port is given back.
    static func refusingURL() throws -> String {
        let socket = try LoopbackSocket()
        #if canImport(Darwin)
            close(socket.descriptor)
        #endif
        return socket.url
    }

    /// Serves each connection on a thread of its own, so that a silent one holds up no other.
    func acceptEach(_ serve: @escaping @Sendable (Client) -> Void) {
        let mostWaitingClients: Int32 = 512
        listen(descriptor, mostWaitingClients)

        Thread.detachNewThread {
            while case let client = accept(descriptor, nil, nil), client >= 0 {
                Thread.detachNewThread {
                    serve(Client(descriptor: client))
                    close(client)
                }
            }
        }
    }
}
