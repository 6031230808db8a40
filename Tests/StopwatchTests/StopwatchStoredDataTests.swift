import CoreDatabase
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchStoredDataTests {
    let app: TestApp<StopwatchFeature>

    init() async throws {
        app = try TestApp(StopwatchFeature.self, stored: "schema-1")
    }

    @Test func opensWhatTheFirstReleaseStored() async throws {
        let list = try await app.run("list").text
        let status = try await app.run("status").text
        let csv = try await app.run("export").text

        let expectedList = """
            Name      Time  Status
            main  01:01.50  paused
            tea   02:00.00  running, countdown of 03:00
            """
        #expect(list == expectedList)
        #expect(status.contains("Best 00:20.00   Worst 00:25.00"))
        #expect(csv.hasSuffix("main,2026-03-13 11:06:40,90000,,1,30000\n"))
    }

    @Test func aSavedChangeIsNotCalledFailedBecauseAnotherRowIsDamaged() async throws {
        let damage: Result<Void, StopwatchError> = await app.platform.database.write { connection in
            try connection.execute("UPDATE stopwatches SET splits = 'x' WHERE name = 'tea'")
        }
        try damage.get()

        let resumed = try await app.run("resume")

        #expect(resumed.text.hasPrefix("01:01.50  running"))
        #expect(await app.refusal("list") != nil)
    }
}
