import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct SyncTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary(.sqlite)
    }

    @Test func getsEveryPoemWithAPauseBetweenRequestsAndThenAddsNothing() async throws {
        let server = try PoetryDBServer.start()

        #expect(await sync(with: server) == .success(ImportResult(imported: 7)))
        #expect(library.clock.sleeps.count == server.requests.count - 1)
        #expect(await sync(with: server) == .success(ImportResult(duplicates: 7)))
    }

    @Test func aRemovedPoemStaysRemoved() async throws {
        let server = try PoetryDBServer.start()
        let song = try Samples.song.toPoem()
        _ = try await sync(with: server).get()
        _ = try await library.removePoems.execute([song.id.text]).get()

        let result = await sync(with: server)

        #expect(result == .success(ImportResult(duplicates: 6, stayedRemoved: 1)))
        #expect(await library.store.poems(withIDPrefix: song.id.text) == .success([]))
    }

    @Test func aCorrectedPoemDoesNotComeAgainUnderItsOldTitle() async throws {
        let server = try PoetryDBServer.start()
        _ = try await sync(with: server).get()
        _ = try await library.correctPoem.execute("A Café at Night", PoemCorrection(title: "Café"))
            .get()

        #expect(await sync(with: server) == .success(ImportResult(duplicates: 7)))
    }

    @Test func keepsWhatItHasAndResumes() async throws {
        let busy = try PoetryDBServer.start { $0.contains("Clare") ? .text("", status: 429) : nil }
        let healthy = try PoetryDBServer.start()

        let stopped = await sync(with: busy)
        let resumed = await sync(with: healthy)

        #expect(stopped.failure?.message.contains("So far 5 poems came in") == true)
        #expect(stopped.failure?.message.contains("It stopped after 2 of 3 poets.") == true)
        let finished = ProgressCount(done: 2, total: 3)
        #expect(resumed == .success(ImportResult(imported: 2, resumedAfter: finished)))
        #expect(healthy.requests.map(\.path) == ["/author", "/author/John Clare:abs"])
    }

    @Test func aStoppedSyncStillTellsWhatItSkippedForGood() async throws {
        let server = try PoetryDBServer.start { path in
            if path.contains("Emily") {
                return .text("[7]")
            }
            return path.contains("Byron") ? .text("", status: 429) : nil
        }

        let message = try #require(await sync(with: server).failure?.message)

        #expect(message.hasSuffix("Skipped A record of Emily Brontë: It is not a poem."))
    }

    @Test func listsWhatItCouldNotFetchAndAsksForItAgain() async throws {
        let faulty = try PoetryDBServer.start { path in
            if path.contains("Either") {
                return .text("<h1>Error</h1>", status: 503)
            }
            if path.contains("Clare") {
                return .text(#"{"status": "405", "reason": "No"}"#)
            }
            if path.contains("Emily") {
                return .text(#"[7, {"author": "Emily Brontë", "lines": ["Kept"]}]"#)
            }
            return nil
        }

        let first = try await sync(with: faulty).get()
        let second = await sync(with: try PoetryDBServer.start())

        #expect(
            first.skipped == [
                .unreadable("A record of Emily Brontë", reason: "It is not a poem."),
                .notFetched(
                    "“Either/Or [Fragment” by George Gordon, Lord Byron",
                    reason: "PoetryDB answered with HTTP status 503."
                ),
                .notFetched("The poems of John Clare", reason: "PoetryDB answered “No”."),
            ]
        )
        let finished = ProgressCount(done: 1, total: 3)
        #expect(
            second == .success(ImportResult(imported: 3, duplicates: 3, resumedAfter: finished))
        )
    }

    @Test(arguments: [503, 200])
    func leavesAServiceThatIsDownInPeace(status: Int) async throws {
        let fiftyPoets = "{\"authors\": \((1...50).map(String.init))}"
        let refusal = #"{"status": "405", "reason": "No"}"#
        let server = try PoetryDBServer.start { path in
            path == "/author" ? .text(fiftyPoets) : .text(refusal, status: status)
        }

        #expect(await sync(with: server).failure != nil)
        #expect(Set(server.requests.map(\.path)).count == 1 + PoetryDBClient.failureLimit)
    }

    private func sync(with server: LoopbackServer) async -> Result<ImportResult, PoetryError> {
        let useCase = SyncLibraryUseCase(
            remote: PoetryDBServer.adapter(for: server, time: library.clock),
            store: library.store,
            knownPoems: library.knownPoems,
            journal: library.journal,
            seeder: library.seeder,
            time: library.clock
        )
        return await useCase.execute { _ in }
    }
}
