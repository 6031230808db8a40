import CoreDomain
import CoreNetwork

/// The poems of poetrydb.org, asked for one request at a time with a pause before each.
actor PoetryDBPoems: ObtainPoems {
    /// One request failed, but the next may not.
    private struct Miss: Error {
        let reason: String
    }

    static let address = "https://poetrydb.org"
    static let pause = Duration.milliseconds(100)
    /// After this many misses in a row the service is taken to be down, and is left in peace.
    static let missLimit = 10

    private let client: APIClient
    private let time: any TimeSource
    private var missesInARow = 0

    init(address: String, transport: any HTTPTransport, time: any TimeSource) {
        // The server gives up on a request after 15 seconds, so the deadline must be longer than that.
        client = APIClient(
            baseURL: address,
            limits: .init(deadline: .seconds(30)),
            transport: transport,
            time: time
        )
        self.time = time
    }

    func poets(named name: String?) async -> Result<[String], PoetryError> {
        missesInARow = 0
        let reply = await client.send(PoetryDBEndpoints.authors).mapError {
            $0.fault(service: "PoetryDB")
        }
        return Result { try reply.get().authors.poets(named: name) }.mapError(PoetryError.init)
    }

    func poems(by poet: String, progress: WorkProgress.Handler) async -> Result<
        Harvest, PoetryError
    > {
        progress(WorkProgress(poet))
        do {
            if case .success(let records) = try await get(PoetryDBEndpoints.poems(by: poet)) {
                return .success(Self.harvest(records, by: poet))
            }
            return .success(try await titleByTitle(poet, progress: progress))
        } catch { return .failure(.fault(error)) }
    }

    /// The server cannot send the largest poets whole before its time is up.
    private func titleByTitle(_ poet: String, progress: WorkProgress.Handler) async throws(Fault)
        -> Harvest
    {
        let titles: [String]
        switch try await get(PoetryDBEndpoints.titles(by: poet)) {
        case .success(let rows): titles = Set(rows.compactMap { $0?.title }).sorted()
        case .failure(let miss):
            return Harvest(skipped: [.unfetched("The poems of \(poet)", reason: miss.reason)])
        }
        var harvest = Harvest()
        for (index, title) in titles.enumerated() {
            progress(WorkProgress("\(poet), title \(index + 1) of \(titles.count)"))
            switch try await get(PoetryDBEndpoints.poems(by: poet, titled: title)) {
            case .success(let records):
                harvest.add(Self.harvest(records.filter { $0?.title ?? title == title }, by: poet))
            case .failure(let miss):
                harvest.skipped.append(.unfetched("“\(title)” by \(poet)", reason: miss.reason))
            }
        }
        return harvest
    }

    /// Throws when there is no point in going on.
    private func get<Item>(_ endpoint: Endpoint<PoetryDBEndpoints.List<Item>>) async throws(Fault)
        -> Result<
            [Item?], Miss
        >
    {
        guard await time.sleep(for: Self.pause) else { throw Fault(CancellationError()) }
        switch await client.send(endpoint) {
        case .success(.items(let items)):
            missesInARow = 0
            return .success(items)
        case .success(.refusal(let reason)):
            return .failure(Miss(reason: "PoetryDB answered “\(reason.prefix(80))”."))
        case .failure(let error):
            missesInARow += 1
            let fault = error.fault(service: "PoetryDB")
            guard missesInARow < Self.missLimit,
                ![.unreachable, .cancelled, .status(429)].contains(error)
            else {
                throw fault
            }
            return .failure(Miss(reason: fault.cause))
        }
    }

    private static func harvest(_ records: [PoemDTO?], by poet: String) -> Harvest {
        var harvest = Harvest()
        for record in records where record?.author ?? poet == poet {
            guard let record else {
                harvest.skipped.append(
                    .unreadable("A record of \(poet)", reason: "It is not a poem.")
                )
                continue
            }
            harvest.add(from: "“\(record.title ?? "")” by \(poet)", record.entity)
        }
        return harvest
    }
}
