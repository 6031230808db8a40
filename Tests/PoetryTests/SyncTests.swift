import CoreDomain
import Synchronization
import TestSupport
import Testing

@testable import Poetry

struct SyncTests {
    let clock = ManualClock(skipsSleeps: true)
    let library: SQLitePoemLibrary

    init() throws { library = try Samples.library([]) }

    func sync(with server: LoopbackServer) async -> Result<ImportOutcome, PoetryError> {
        await SyncLibraryUseCase(
            remote: PoetryDBServer.adapter(for: server, time: clock),
            library: library,
            journal: SQLiteSyncJournal(database: library.database),
            time: clock
        ).execute { _ in }
    }

    @Test func getsEveryPoemWithAPauseBetweenRequestsAndThenAddsNothing() async throws {
        let server = try PoetryDBServer.start()
        #expect(await sync(with: server) == .success(ImportOutcome(imported: 7)))
        #expect(clock.sleeps.count == server.requests.count - 1)
        #expect(await sync(with: server) == .success(ImportOutcome(duplicates: 7)))
    }

    @Test func keepsWhatItHasAndResumes() async throws {
        let busy = try PoetryDBServer.start { $0.contains("Clare") ? .text("", status: 429) : nil }
        guard case .syncStopped(saved: 5, _) = await sync(with: busy).failure else {
            throw Fault("No stop.", remedy: "")
        }
        let server = try PoetryDBServer.start()
        #expect(await sync(with: server) == .success(ImportOutcome(imported: 2)))
        #expect(server.requests.map(\.path) == ["/author", "/author/John Clare:abs"])
    }

    @Test func listsWhatItCouldNotFetchAndAsksForItAgain() async throws {
        let flawed = try PoetryDBServer.start { path in
            if path.contains("Either") { return .text("<h1>Error</h1>", status: 503) }
            if path.contains("Clare") { return .text(#"{"status": "405", "reason": "No"}"#) }
            return path.contains("Emily")
                ? .text(#"[7, {"author": "Emily Brontë", "lines": ["Kept"]}]"#) : nil
        }
        #expect(
            try await sync(with: flawed).get().skipped == [
                .unreadable("A record of Emily Brontë", reason: "It is not a poem."),
                .unfetched(
                    "“Either/Or [Fragment” by George Gordon, Lord Byron",
                    reason: "PoetryDB answered with HTTP status 503."
                ),
                .unfetched("The poems of John Clare", reason: "PoetryDB answered “No”."),
            ]
        )
        #expect(
            await sync(with: try PoetryDBServer.start())
                == .success(ImportOutcome(imported: 3, duplicates: 3))
        )
    }

    @Test func leavesAServiceThatIsDownInPeace() async throws {
        let poets = "{\"authors\": \((1...50).map(String.init))}"
        let server = try PoetryDBServer.start {
            $0 == "/author" ? .text(poets) : .text("", status: 503)
        }
        #expect(await sync(with: server).failure != nil)
        #expect(Set(server.requests.map(\.path)).count == 1 + PoetryDBPoems.missLimit)
    }
}
