import CoreDomain
import CoreNetwork
import Synchronization
import TestSupport
import Testing

/// Streaming a reply into a file, from servers on this machine.
struct DownloadTests {
    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    func download(
        from server: LoopbackServer,
        limit: Int = 20_000_000,
        progress: @escaping WorkProgress.Handler = { _ in }
    ) async throws -> Result<Void, Fault> {
        let client = APIClient(
            baseURL: server.url,
            limits: APIClient.Limits(bytes: limit),
            transport: LoopbackServer.transport,
            time: ManualClock()
        )
        let file = try Download(to: folder.path("file"), progress: progress)
        return await client.download("old", into: file, from: "The shop")
    }

    @Test func onlyTheLastReplysBodyReachesTheFile() async throws {
        let body = String(repeating: "0123456789", count: 300_000)
        let server = try LoopbackServer { request in
            request.path == "/new"
                ? .text(body) : .text("Moved", status: 302, headers: ["Location": "/new"])
        }
        let fractions = Mutex<[Double?]>([])

        try await download(from: server) { progress in
            fractions.withLock { $0.append(progress.fraction) }
        }.get()

        #expect(try folder.read("file") == body)
        #expect(fractions.withLock { $0.last } == 1)
    }

    @Test func aBrokenConnectionIsNotRetried() async throws {
        let server = try LoopbackServer { _ in .cut }

        let result = try await download(from: server)

        #expect(result.failure == NetworkError.interrupted.fault(service: "The shop"))
        #expect(server.requests.count == 1)
    }

    @Test func aRefusalLeavesTheFileEmpty() async throws {
        let server = try LoopbackServer { _ in .text("Gone", status: 404) }

        let result = try await download(from: server)

        #expect(result.failure == NetworkError.status(404).fault(service: "The shop"))
        #expect(try folder.read("file").isEmpty)
    }

    @Test func aCancelledDownloadEndsAtOnce() async throws {
        let server = try LoopbackServer { _ in .drip }
        let task = Task { try await download(from: server) }
        while server.requests.isEmpty {
            try await Task.sleep(for: .milliseconds(5))
        }

        task.cancel()

        #expect(try await task.value.failure == NetworkError.cancelled.fault(service: "The shop"))
    }

    @Test func cancellingAtAnyMomentLeavesTheTransportWorking() async throws {
        let body = String(repeating: "0123456789", count: 20_000)
        let server = try LoopbackServer { _ in .text(body) }

        for step in 0..<100 {
            let attempt = try DownloadTests()
            let task = Task { try await attempt.download(from: server) }
            try await Task.sleep(for: .microseconds(step * 50))
            task.cancel()
            _ = try await task.value
        }

        try await download(from: server).get()
        #expect(try folder.read("file") == body)
    }

    @Test func aFileOverTheLimitIsRefused() async throws {
        let server = try LoopbackServer { _ in .text("12345") }

        let result = try await download(from: server, limit: 4)

        #expect(result.failure == NetworkError.tooLarge.fault(service: "The shop"))
    }
}
