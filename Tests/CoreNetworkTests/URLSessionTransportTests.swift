import CoreDomain
import CoreNetwork
import Foundation
import TestSupport
import Testing

/// The real adapter, against servers that misbehave.
struct URLSessionTransportTests {
    let numbers = Endpoint<[Int]>.get("numbers")

    func client(_ url: String, transport: URLSessionTransport = LoopbackServer.transport)
        -> APIClient
    {
        APIClient(
            baseURL: url,
            headers: ["Authorization": "Bearer k"],
            query: ["key": "k"],
            limits: .init(bytes: 100_000),
            transport: transport,
            time: ManualClock(skipsSleeps: true)
        )
    }

    @Test func sendsAGetAndAPost() async throws {
        let server = try LoopbackServer { _ in .text("[1, 2]") }
        #expect(await client(server.url).send(numbers) == .success([1, 2]))
        #expect(
            await client(server.url + "/claim").send(Endpoint(.post, "") { $0.count })
                == .success(6)
        )
        #expect(
            server.requests.map { "\($0.method) \($0.target)" } == [
                "GET /numbers?key=k", "POST /claim?key=k",
            ]
        )
        #expect(
            server.requests.map { $0.headers["user-agent"] } == ["satchel-tests", "satchel-tests"]
        )
        #expect(server.requests.last?.headers["content-length"] == "0")
    }

    @Test func aRefusedConnection() async throws {
        #expect(
            try await client(LoopbackServer.refusingURL()).send(numbers) == .failure(.unreachable)
        )
    }

    @Test(arguments: [
        (LoopbackServer.Reply.cut, NetworkError.interrupted, 3),
        (
            .text("", status: 401, headers: ["WWW-Authenticate": "Basic realm=\"x\""]),
            .status(401), 1
        ),
        (.text("", status: 401, headers: ["WWW-Authenticate": "Bearer"]), .status(401), 1),
        (.text("", status: 429, headers: ["Retry-After": "10"]), .status(429), 2),
        (.text("<h1>Oops</h1>", status: 500), .status(500), 3),
        (.text("<h1>Sign in</h1>"), .unreadable, 1),
        (.text(String(repeating: " ", count: 3_000_000)), .tooLarge, 1),
    ])
    func aBadReply(reply: LoopbackServer.Reply, error: NetworkError, attempts: Int) async throws {
        let server = try LoopbackServer { _ in reply }
        #expect(await client(server.url).send(numbers) == .failure(error))
        #expect(server.requests.count == attempts)
    }

    @Test(arguments: [LoopbackServer.Reply.silence, .drip])
    func aReplyThatNeverEndsMeetsTheDeadline(reply: LoopbackServer.Reply) async throws {
        let (clock, isAsked) = (ManualClock(), StateStore(false))
        let server = try LoopbackServer { _ in
            isAsked.set(true)
            return reply
        }
        async let result = client(server.url, transport: .init(userAgent: "test", time: clock))
            .send(numbers)
        for await isAsked in isAsked.values() where isAsked { break }
        await clock.waitForSleepers()
        clock.advance(by: .seconds(15))
        #expect(await result == .failure(.timedOut))
    }

    @Test func credentialsFollowARedirectWithinTheOriginOnly() async throws {
        let other = try LoopbackServer { _ in .text("[3]") }
        let first = try LoopbackServer { request in
            let location =
                request.path == "/numbers" ? "/moved?key=k" : other.url + "/there?key=k&page=2"
            return .text("Moved", status: 302, headers: ["Location": location])
        }
        #expect(await client(first.url).send(numbers) == .success([3]))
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
        var (random, asked) = (SeededGenerator(seed: 1), arrivals.makeAsyncIterator())
        for _ in 0..<2000 {
            let request = Task { await client(server.url).send(numbers) }
            await asked.next()
            for _ in 0..<random.number(in: 0...100) { await Task.yield() }
            request.cancel()
            #expect([.success([1]), .failure(.cancelled)].contains(await request.value))
        }
        #expect(await client(server.url).send(numbers) == .success([1]))
    }
}
