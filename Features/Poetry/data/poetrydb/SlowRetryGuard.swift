import CoreDomain
import CoreNetwork

/// Carries the attempts of one request, and refuses another after one that ran out of time.
///
/// PoetryDB answers 503 when a reply is too large to finish in time. Such a reply is too large
/// every time, and asking again only stalls the service. A quick 503 is still worth a retry.
actor SlowRetryGuard: HTTPTransport {
    /// The server stops working on any request after this long.
    static let serverTimeLimit = Duration.seconds(15)

    private let transport: any HTTPTransport
    private let time: any TimeSource
    private var hasRunOutOfTime = false

    init(transport: any HTTPTransport, time: any TimeSource) {
        self.transport = transport
        self.time = time
    }

    func send(_ request: HTTPRequest) async -> Result<HTTPResponse, NetworkError> {
        guard !hasRunOutOfTime else { return .failure(.timedOut) }

        let start = time.now.uptime
        let result = await transport.send(request)
        hasRunOutOfTime = time.now.uptime - start >= Self.serverTimeLimit
        return result
    }
}
