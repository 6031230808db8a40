import CoreNetwork
import TestSupport
import Testing

@testable import Poetry

struct PoetryDBPoemsTests {
    let clock = ManualClock(skipsSleeps: true)

    @Test(arguments: [
        HTTPResponse(PoetryDBServer.noMatch),
        HTTPResponse("Not found", status: 404),
        HTTPResponse("[]"),
        HTTPResponse(#"[{"author": "Someone Else", "lines": ["One"]}]"#),
    ])
    func reportsAReplyWithoutThePoetsPoems(response: HTTPResponse) async throws {
        let transport = FakeTransport(answers: [.success(response)])

        let batch = try await source(transport).poems(by: "Homer") { _ in }.get()

        #expect(
            batch.skipped == [
                .notFetched("The poems of Homer", reason: "PoetryDB found no such poem.")
            ]
        )
    }

    @Test func doesNotAskAgainForAReplyThatWasTooLarge() async throws {
        let transport = FakeTransport { [clock] _ in
            clock.advance(by: .seconds(16))
            return .success(HTTPResponse("<h1>Application error</h1>", status: 503))
        }

        _ = try await source(transport).poems(by: "Homer") { _ in }.get()

        // One request is for the poems, and one for their titles.
        #expect(transport.requests.count == 2)
    }

    @Test func asksAgainAfterAQuickFailure() async throws {
        let transport = FakeTransport(answers: [
            .success(HTTPResponse("", status: 503, headers: ["retry-after": "2"])),
            .success(HTTPResponse(#"[{"author": "Homer", "lines": ["One"]}]"#)),
        ])

        let batch = try await source(transport).poems(by: "Homer") { _ in }.get()

        #expect(batch.poems.map(\.text) == ["One"])
        #expect(clock.sleeps == [PoetryDBClient.pause, .seconds(2)])
    }

    @Test func reportsATitleThatCannotBeRead() async throws {
        let transport = FakeTransport(answers: [.failure(.timedOut), .success(HTTPResponse("[7]"))])

        let batch = try await source(transport).poems(by: "Homer") { _ in }.get()

        #expect(batch.skipped == [.unreadable("A record of Homer", reason: "It has no title.")])
    }

    @Test func aRefusedOrEmptyListOfPoetsIsAFailure() async {
        let source = source(
            FakeTransport(answers: [
                .success(HTTPResponse(PoetryDBServer.noMatch)),
                .success(HTTPResponse(#"{"authors": []}"#)),
            ])
        )

        #expect(
            await source.poets().failure?.message
                == "PoetryDB answered “Not found”. Try again later."
        )
        #expect(
            await source.poets().failure?.message == "PoetryDB listed no poets. Try again later."
        )
    }

    private func source(_ transport: FakeTransport) -> PoetryDBPoems {
        let client = PoetryDBClient(address: "http://127.0.0.1", transport: transport, time: clock)
        return PoetryDBPoems(client: client)
    }
}
