import CoreDomain
import CoreNetwork
import Foundation
import TestSupport
import Testing

struct APIClientTests {
    let clock = ManualClock(skipsSleeps: true)
    let numbers = Endpoint<[Int]>.get("numbers")

    @Test func encodesWhatUsersTypeAndAddsTheCredentials() async throws {
        let transport = FakeTransport()
        let typed = "x/y; é?"
        let endpoint = Endpoint<[Int]>.get("a,b/\(typed);\(7)", query: ["q": "1+1 & 2"])

        _ = await client(transport, at: "https://me:p%40ss@service.example/3").send(endpoint)

        let url = "https://service.example/3/a,b/x%2Fy%3B%20%C3%A9%3F;7?key=k&q=1%2B1%20%26%202"
        let request = try #require(transport.requests.first)
        #expect(transport.requests.map(\.url.absoluteString) == [url])
        #expect(request.headers == ["X-Key": "k", "Authorization": "Basic bWU6cEBzcw=="])
    }

    @Test(arguments: ["http://service.example", "http://localhost.example"])
    func refusesPlainHTTPBeforeSending(base: String) async {
        let transport = FakeTransport()

        let result = await client(transport, at: base).send(numbers)

        #expect(result == .failure(.insecureAddress))
        #expect(transport.requests.isEmpty)
    }

    @Test(arguments: ["file:///numbers", "service.example", ""])
    func refusesWhatIsNotAWebAddressBeforeSending(base: String) async {
        let transport = FakeTransport()

        let result = await client(transport, at: base).send(numbers)

        #expect(result == .failure(.invalidAddress))
        #expect(transport.requests.isEmpty)
    }

    @Test func backsOffThenGivesUp() async {
        let transport = transport(alwaysAnswering: 503)

        let result = await client(transport).send(numbers)

        let timeLeft: [Duration] = [.seconds(15), .milliseconds(14_500), .milliseconds(13_500)]
        #expect(result == .failure(.status(503)))
        #expect(clock.sleeps == [.milliseconds(500), .seconds(1)])
        #expect(transport.requests.map(\.timeout) == timeLeft)
    }

    @Test func oneAttemptSendsOneRequest() async {
        let transport = transport(alwaysAnswering: 500)

        let result = await client(transport, limits: .init(attempts: 1)).send(numbers)

        #expect(result == .failure(.status(500)))
        #expect(transport.requests.count == 1)
    }

    @Test(arguments: ["7", "Sat, 14 Mar 2026 12:00:07 GMT"])
    func waitsAsLongAsItIsAsked(retryAfter: String) async {
        let busy = HTTPResponse("", status: 429, headers: ["Retry-After": retryAfter])
        let transport = FakeTransport(answers: [.success(busy), .success(HTTPResponse("[1]"))])

        let result = await client(transport).send(numbers)

        #expect(result == .success([1]))
        #expect(clock.sleeps == [.seconds(7)])
    }

    @Test func doesNotWaitPastTheDeadline() async {
        let transport = transport(alwaysAnswering: 429, headers: ["Retry-After": "60"])

        let result = await client(transport).send(numbers)

        #expect(result == .failure(.status(429)))
        #expect(clock.sleeps.isEmpty)
    }

    @Test func neverRepeatsAPost() async {
        let transport = FakeTransport { _ in .failure(.interrupted) }
        let post = Endpoint(.post, "") { body in body }

        let result = await client(transport).send(post)

        #expect(result == .failure(.interrupted))
        #expect(transport.requests.count == 1)
    }

    @Test func refusesALoopOfRedirects() async {
        let transport = transport(alwaysAnswering: 302, headers: ["Location": "numbers"])

        #expect(await client(transport).send(numbers) == .failure(.tooManyRedirects))
    }

    @Test func refusesARedirectToPlainHTTP() async {
        let headers = ["Location": "http://service.example/"]
        let transport = transport(alwaysAnswering: 302, headers: headers)

        #expect(await client(transport).send(numbers) == .failure(.insecureAddress))
    }

    @Test func anOddElementDoesNotSpoilTheOthers() async throws {
        let transport = FakeTransport(answers: [.success(HTTPResponse(#"[1, "two", null, 4]"#))])

        let reply = try await client(transport).send(Endpoint<[Lenient<Int>]>.get("numbers")).get()

        #expect(reply.map(\.value) == [1, nil, nil, 4])
    }

    private func transport(
        alwaysAnswering status: Int,
        headers: [String: String] = [:]
    ) -> FakeTransport {
        FakeTransport { _ in .success(HTTPResponse("", status: status, headers: headers)) }
    }

    private func client(
        _ transport: FakeTransport,
        at base: String = "https://service.example/3/",
        limits: APIClient.Limits = .init()
    ) -> APIClient {
        APIClient(
            baseURL: base,
            headers: ["X-Key": "k"],
            query: ["key": "k"],
            limits: limits,
            transport: transport,
            time: clock
        )
    }
}
