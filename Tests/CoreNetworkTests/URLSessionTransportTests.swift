import CoreDomain
import CoreNetwork
import Foundation
import TestSupport
import Testing

/// The real adapter, against servers that misbehave.
struct URLSessionTransportTests {
    let numbers = Endpoint<[Int]>.get("numbers")

    @Test func sendsAGetAndAPost() async throws {
        let server = try LoopbackServer { _ in .text("[1, 2]") }
        let post = Endpoint(.post, "") { body in body.count }

        let getResult = await client(server.url).send(numbers)
        let postResult = await client(server.url + "/claim").send(post)

        let requests = server.requests
        #expect(getResult == .success([1, 2]))
        #expect(postResult == .success(6))
        #expect(requests.map(\.method) == ["GET", "POST"])
        #expect(requests.map(\.target) == ["/numbers?key=k", "/claim?key=k"])
        #expect(requests.allSatisfy { $0.headers["user-agent"] == "tests" })
        #expect(requests.last?.headers["content-length"] == "0")
    }

    @Test func aRefusedConnectionIsUnreachable() async throws {
        let url = try LoopbackServer.refusingURL()

        #expect(await client(url).send(numbers) == .failure(.unreachable))
    }

    @Test func aBrokenConnectionAndAServerErrorAreRetried() async throws {
        try await expect(.cut, failsWith: .interrupted, attempts: 3)
        try await expect(.text("<h1>Oops</h1>", status: 500), failsWith: .status(500), attempts: 3)
    }

    @Test(arguments: ["Basic realm=\"x\"", "Bearer"])
    func aRequestForAPasswordDoesNotHang(challenge: String) async throws {
        let headers = ["WWW-Authenticate": challenge]

        try await expect(.text("", status: 401, headers: headers), failsWith: .status(401))
    }

    @Test func aRateLimitIsRetriedWithinTheDeadline() async throws {
        let reply = LoopbackServer.Reply.text("", status: 429, headers: ["Retry-After": "10"])

        try await expect(reply, failsWith: .status(429), attempts: 2)
    }

    @Test func aSignInPageIsUnreadable() async throws {
        try await expect(.text("<h1>Sign in</h1>"), failsWith: .unreadable)
    }

    @Test func aReplyOverTheLimitIsRefused() async throws {
        try await expect(.text(String(repeating: " ", count: 3_000_000)), failsWith: .tooLarge)
    }

    @Test(arguments: [LoopbackServer.Reply.silence, .drip])
    func aReplyThatNeverEndsMeetsTheDeadline(reply: LoopbackServer.Reply) async throws {
        let clock = ManualClock()
        let transport = URLSessionTransport(userAgent: "test", time: clock)
        let wasAsked = StateStore(false)
        let server = try LoopbackServer { _ in
            wasAsked.set(true)
            return reply
        }

        async let result = client(server.url, transport: transport).send(numbers)
        _ = await wasAsked.values().contains(true)
        await clock.waitForSleepers()
        clock.advance(by: .seconds(15))

        #expect(await result == .failure(.timedOut))
    }

    @Test func credentialsFollowARedirectWithinTheOriginOnly() async throws {
        let other = try LoopbackServer { _ in .text("[3]") }
        let first = try LoopbackServer { request in
            let isFirstRequest = request.path == "/numbers"
            let location = isFirstRequest ? "/moved?key=k" : other.url + "/there?key=k&page=2"
            return .text("Moved", status: 302, headers: ["Location": location])
        }

        let result = await client(first.url).send(numbers)

        #expect(result == .success([3]))
        #expect(first.requests.map { $0.headers["authorization"] } == ["Bearer k", "Bearer k"])
        #expect(other.requests.map(\.target) == ["/there?page=2"])
        #expect(other.requests.map { $0.headers["authorization"] } == [nil])
    }

    @Test func survivesCancellingAsTheReplyArrives() async throws {
        let (arrivals, arrival) = AsyncStream.makeStream(of: Void.self)
        let server = try LoopbackServer { _ in
            arrival.yield()
            return .text("[1]")
        }
        var requestArrivals = arrivals.makeAsyncIterator()
        var random = SeededGenerator(seed: 1)

        for _ in 0..<2000 {
            let request = Task { await client(server.url).send(numbers) }
            await requestArrivals.next()
            for _ in 0..<random.number(in: 0...100) {
                await Task.yield()
            }
            request.cancel()

            let result = await request.value
            #expect(result == .success([1]) || result == .failure(.cancelled))
        }

        #expect(await client(server.url).send(numbers) == .success([1]))
    }

    private func expect(
        _ reply: LoopbackServer.Reply,
        failsWith failure: NetworkError,
        attempts: Int = 1,
        sourceLocation: SourceLocation = #_sourceLocation
    ) async throws {
        let server = try LoopbackServer { _ in reply }

        let result = await client(server.url).send(numbers)

        #expect(result == .failure(failure), sourceLocation: sourceLocation)
        #expect(server.requests.count == attempts, sourceLocation: sourceLocation)
    }

    private func client(
        _ url: String,
        transport: any HTTPTransport = LoopbackServer.transport
    ) -> APIClient {
        APIClient(
            baseURL: url,
            headers: ["Authorization": "Bearer k"],
            query: ["key": "k"],
            limits: .init(bytes: 100_000),
            transport: transport,
            time: ManualClock(skipsSleeps: true)
        )
    }
}
