import CoreDomain
import CoreNetwork
import Synchronization
import TestSupport
import Testing

struct RequestTraceTests {
    @Test func theTraceHasNoCredential() async throws {
        let entries = Mutex<[String]>([])
        Trace.start { _, entry in entries.withLock { $0.append(entry) } }
        let client = APIClient(
            baseURL: "https://me:secret@traced.example/secret",
            headers: ["Authorization": "secret"],
            query: ["key": "secret"],
            transport: FakeTransport(answers: [.success(HTTPResponse("1"))]),
            time: ManualClock()
        )

        _ = await client.send(Endpoint<Int>.get("films/7"))

        let entry = try #require(entries.withLock { $0 }.first { $0.contains("traced.example") })
        #expect(entry.hasPrefix("GET traced.example /films/7 200 ("))
        #expect(!entry.contains("secret"))
    }
}
