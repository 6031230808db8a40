import CoreNetwork
import Foundation
import TestSupport
import Testing

struct APIClientTests {
    let clock = ManualClock(skipsSleeps: true)
    let numbers = Endpoint<[Int]>.get("numbers")

    func client(_ transport: FakeTransport, at base: String = "https://service.example/3/")
        -> APIClient
    {
        APIClient(
            baseURL: base,
            headers: ["X-Key": "k"],
            query: ["key": "k"],
            transport: transport,
            time: clock
        )
    }

    @Test func encodesWhatUsersTypeAndAddsTheCredentials() async {
        let transport = FakeTransport()
        let endpoint = Endpoint<[Int]>.get("a,b/\("x/y; é?");\(7)", query: ["q": "1+1 & 2"])
        _ = await client(transport, at: "https://me:p%40ss@service.example/3").send(endpoint)
        #expect(
            transport.requests.map(\.url.absoluteString) == [
                "https://service.example/3/a,b/x%2Fy%3B%20%C3%A9%3F;7?key=k&q=1%2B1%20%26%202"
            ]
        )
        #expect(
            transport.requests.first?.headers == [
                "X-Key": "k", "Authorization": "Basic bWU6cEBzcw==",
            ]
        )
    }

    @Test(arguments: [
        ("http://service.example", NetworkError.insecureAddress),
        ("http://localhost.example", .insecureAddress),
        ("file:///numbers", .invalidAddress), ("service.example", .invalidAddress),
        ("", .invalidAddress),
    ])
    func refusesAnAddressBeforeSending(base: String, error: NetworkError) async {
        let transport = FakeTransport()
        #expect(await client(transport, at: base).send(numbers) == .failure(error))
        #expect(transport.requests.isEmpty)
    }

    @Test func backsOffThenGivesUp() async {
        let transport = FakeTransport { _ in .success(HTTPResponse("", status: 503)) }
        #expect(await client(transport).send(numbers) == .failure(.status(503)))
        #expect(clock.sleeps == [.milliseconds(500), .seconds(1)])
        #expect(
            transport.requests.map(\.timeout) == [
                .seconds(15), .milliseconds(14_500), .milliseconds(13_500),
            ]
        )
    }

    @Test(arguments: ["7", "Sat, 14 Mar 2026 12:00:07 GMT"])
    func waitsAsLongAsItIsAsked(retryAfter: String) async {
        let busy = HTTPResponse("", status: 429, headers: ["Retry-After": retryAfter])
        let transport = FakeTransport(answers: [.success(busy), .success(HTTPResponse("[1]"))])
        #expect(await client(transport).send(numbers) == .success([1]))
        #expect(clock.sleeps == [.seconds(7)])
    }

    @Test func doesNotWaitPastTheDeadline() async {
        let transport = FakeTransport { _ in
            .success(HTTPResponse("", status: 429, headers: ["Retry-After": "60"]))
        }
        #expect(await client(transport).send(numbers) == .failure(.status(429)))
        #expect(clock.sleeps.isEmpty)
    }

    @Test func neverRepeatsAPost() async {
        let transport = FakeTransport { _ in .failure(.interrupted) }
        #expect(await client(transport).send(Endpoint(.post, "") { $0 }) == .failure(.interrupted))
        #expect(transport.requests.count == 1)
    }

    @Test(arguments: [
        ("numbers", NetworkError.tooManyRedirects), ("http://service.example/", .insecureAddress),
    ])
    func refusesABadRedirect(location: String, error: NetworkError) async {
        let transport = FakeTransport { _ in
            .success(HTTPResponse("", status: 302, headers: ["Location": location]))
        }
        #expect(await client(transport).send(numbers) == .failure(error))
    }

    @Test func anOddElementCostsOnlyItself() async throws {
        let transport = FakeTransport(answers: [.success(HTTPResponse(#"[1, "two", null, 4]"#))])
        let reply = try await client(transport).send(Endpoint<[Lenient<Int>]>.get("numbers")).get()
        #expect(reply.map(\.value) == [1, nil, nil, 4])
    }
}
