import Foundation

/// The system calls under `LoopbackServer`.
struct LoopbackSocket {
    struct Client {
        let descriptor: Int32

        /// Reads up to the empty line after the headers, or until the other end hangs up.
        func readHead() -> String {
            var (head, piece) = ([UInt8](), [UInt8](repeating: 0, count: 4096))
            while !head.reversed().starts(with: "\n\r\n\r".utf8) {
                let count = read(descriptor, &piece, piece.count)
                guard count > 0 else { break }
                head += piece[..<count]
            }
            return String(decoding: head, as: UTF8.self)
        }

        @discardableResult
        func write(_ data: Data) -> Bool {
            send(descriptor, Array(data), data.count, Int32(MSG_NOSIGNAL)) >= 0
        }
    }

    let url: String
    private let descriptor: Int32

    init() throws {
        #if canImport(Glibc)
            let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #else
            let descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        var (address, length) = (sockaddr_in(), socklen_t(MemoryLayout<sockaddr_in>.size))
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        let isBound = withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(descriptor, $0, length) == 0 && getsockname(descriptor, $0, &length) == 0
            }
        }
        guard isBound else { throw POSIXError(.EADDRNOTAVAIL) }
        self.descriptor = descriptor
        url = "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))"
    }

    /// Serves each connection on a thread of its own, so that a silent one holds up no other.
    func acceptEach(_ serve: @escaping @Sendable (Client) -> Void) {
        listen(descriptor, 512)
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
