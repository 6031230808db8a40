import CoreDomain
import CoreNetwork

/// Sends requests to PoetryDB with a pause between them, and gives up when the service is down.
actor PoetryDBClient {
    /// What came of one request, when the next is still worth sending.
    enum Answer<Item: Sendable>: Sendable {
        /// A record is `nil` where it has the wrong shape.
        case records([Item?])
        case failed(reason: String)
    }

    static let defaultAddress = "https://poetrydb.org"
    /// The service is free and names no rate limit, so it gets at most ten requests a second.
    static let pause = Duration.milliseconds(100)
    /// After this many failures in a row the service is taken to be down.
    static let failureLimit = 10

    private static let serviceName = "PoetryDB"
    /// This is longer than the server's own limit, so that a slow reply is not given up on.
    private static let deadline = SlowRetryGuard.serverTimeLimit * 2
    /// After one of these, no other request would fare better.
    private static let fatalErrors: [NetworkError] = [.unreachable, .cancelled, .status(429)]

    private let address: String
    private let transport: any HTTPTransport
    private let time: any TimeSource
    private var failuresInARow = 0

    init(address: String, transport: any HTTPTransport, time: any TimeSource) {
        self.address = address
        self.transport = transport
        self.time = time
    }

    /// This is the first request of a sync, so it needs no pause and forgets earlier failures.
    func authors() async throws(Fault) -> [String] {
        failuresInARow = 0
        switch await send(PoetryDBEndpoints.authors) {
        case .success(.content(let reply)) where reply.authors.isEmpty:
            throw Fault("PoetryDB listed no poets.", remedy: "Try again later.")
        case .success(.content(let reply)):
            return reply.authors
        case .success(.refusal(let refusal)):
            throw refusal.fault
        case .failure(let error):
            throw error.fault(service: Self.serviceName)
        }
    }

    /// Throws when there is no point in going on.
    func fetch<Item>(_ endpoint: PoetryDBEndpoints.List<Item>) async throws(Fault) -> Answer<Item> {
        guard await time.sleep(for: Self.pause) else { throw Fault(CancellationError()) }

        switch await send(endpoint) {
        case .success(.content(let records)):
            failuresInARow = 0
            return .records(records.map(\.value))
        case .success(.refusal(let refusal)) where refusal.isNoMatch:
            return .records([])
        case .failure(.status(404)):
            return .records([])
        case .success(.refusal(let refusal)):
            return try countFailure(refusal.fault)
        case .failure(let error) where Self.fatalErrors.contains(error):
            throw error.fault(service: Self.serviceName)
        case .failure(let error):
            return try countFailure(error.fault(service: Self.serviceName))
        }
    }

    private func send<Reply>(_ endpoint: Endpoint<Reply>) async -> Result<Reply, NetworkError> {
        let client = APIClient(
            baseURL: address,
            limits: APIClient.Limits(deadline: Self.deadline),
            transport: SlowRetryGuard(transport: transport, time: time),
            time: time
        )
        return await client.send(endpoint)
    }

    private func countFailure<Item>(_ fault: Fault) throws(Fault) -> Answer<Item> {
        failuresInARow += 1
        guard failuresInARow < Self.failureLimit else { throw fault }
        return .failed(reason: fault.cause)
    }
}
